import { About } from './about/about.tsx'
import { Agenda } from './agenda/agenda.tsx'
import { Conversations } from './conversations/conversations.tsx'
import { Audit } from './data/audit.tsx'
import { Diff } from './data/diff.tsx'
import { EraseAll } from './data/erase-all.tsx'
import { Export } from './data/export.tsx'
import { Import } from './data/import.tsx'
import { Fading } from './memories/fading.tsx'
import { List } from './memories/list.tsx'
import { NavigationContext, NO_FILTER, useNavigation, useNewNavigation } from './navigation.ts'
import { Problems } from './problems.tsx'
import { Explain } from './recall/explain.tsx'
import { LastSent } from './recall/last-sent.tsx'
import { Settings } from './settings/settings.tsx'
import { Shell } from './shell.tsx'
import { StarMap } from './sky/star-map.tsx'
import { StatusLine } from './status.tsx'
import { usePage } from './store.ts'
import { Button, IconButton } from './ui/buttons.tsx'
import { Tabs } from './ui/tabs.tsx'
import { MARKS, useWords } from './words.ts'

export function MemoryPage() {
  const navigation = useNewNavigation()
  return (
    <NavigationContext.Provider value={navigation}>
      <Shell follow onAdded={() => navigation.setFilter(NO_FILTER)}>
        <Heading />
        <StatusLine />
        <Problems />
        <Views />
      </Shell>
    </NavigationContext.Provider>
  )
}

function Heading() {
  const t = useWords()
  const { refresh, edit } = usePage()
  return (
    <div className="mk-row">
      <h2 className="mk-grow">{t('Memory', '记忆')}</h2>
      <IconButton icon="refresh" label={t('Refresh', '刷新')} onClick={refresh} />
      <Button primary icon="plus" onClick={() => edit()}>
        {t('Add a memory', '记一条')}
      </Button>
    </div>
  )
}

function Views() {
  const t = useWords()
  const { place, go } = useNavigation()
  return (
    <Tabs
      label={t('Memory', '记忆')}
      current={place.tab}
      onChange={(tab) => go({ tab })}
      tabs={[
        { key: 'about', label: t('About me', '关于我'), content: <About /> },
        { key: 'memories', label: t('Memories', '全部记忆'), content: <Memories /> },
        { key: 'conversations', label: t('Conversations', '过往对话'), content: <Conversations /> },
        { key: 'agenda', label: t('Coming up', '日程'), content: <Agenda /> },
        {
          key: 'recall',
          label: t('Recall', '会想起什么'),
          content: (
            <>
              <Explain />
              <LastSent />
            </>
          ),
        },
        { key: 'manage', label: t('Manage', '管理'), content: <Manage /> },
      ]}
    />
  )
}

function Memories() {
  const t = useWords()
  const { place, go } = useNavigation()
  return (
    <Tabs
      minor
      label={t('Memories', '全部记忆')}
      current={place.memories}
      onChange={(memories) => go({ memories })}
      tabs={[
        { key: 'list', label: t('List', '列表'), content: <List /> },
        { key: 'fading', label: t(...MARKS.fading), content: <Fading /> },
        { key: 'map', label: t('Map', '记忆图'), content: <StarMap /> },
      ]}
    />
  )
}

function Manage() {
  const t = useWords()
  const { place, go } = useNavigation()
  return (
    <Tabs
      minor
      label={t('Manage', '管理')}
      current={place.manage}
      onChange={(manage) => go({ manage })}
      tabs={[
        { key: 'options', label: t('Options', '选项'), content: <Settings /> },
        {
          key: 'transfer',
          label: t('Import and export', '导入导出'),
          content: (
            <>
              <Import />
              <Export />
              <EraseAll />
            </>
          ),
        },
        {
          key: 'checks',
          label: t('Checks', '体检对账'),
          content: (
            <>
              <Audit />
              <Diff />
            </>
          ),
        },
      ]}
    />
  )
}
