import { useContext } from 'react'
import { ANY, type Filter, useNavigation } from '../navigation.ts'
import { useAnswer, usePage } from '../store.ts'
import { Check, ScopeSelect, Search, Select } from '../ui/inputs.tsx'
import { Empty, Problem } from '../ui/text.tsx'
import { choices, FIELDS, KINDS, MARKS, ProjectsContext, STATUSES, useWords } from '../words.ts'
import { Cards, usePerFilter } from './cards.tsx'

const SHELVES = { [ANY]: ['Any status', '全部状态'], pinned: MARKS.pinned, ...STATUSES } as const
const KIND_FILTERS = { [ANY]: ['Any kind', '全部类型'], ...KINDS } as const

function unlessAny<Value extends string>(value: Value) {
  return value === ANY ? undefined : (value as Exclude<Value, typeof ANY>)
}

function asked({ query, related, shelf, kind, scope }: Filter) {
  const shelved = shelf === 'pinned' ? { standing: true } : { status: unlessAny(shelf) }
  return { query, related, kind: unlessAny(kind), project: unlessAny(scope), ...shelved }
}

export function List() {
  const t = useWords()
  const { counts } = usePage().snapshot ?? {}
  const { filter } = useNavigation()
  const [page, setPage] = usePerFilter(filter, 1)
  const { value: listing, error } = useAnswer('list', { ...asked(filter), page })
  return (
    <>
      <Filters />
      <Problem error={error} />
      {listing && listing.total > 0 && <Cards listing={listing} filter={asked(filter)} onPage={setPage} />}
      {listing?.total === 0 && counts && (
        <Empty
          title={
            counts.total > 0
              ? t('No memory matches', '没有符合条件的记忆')
              : t('Nothing is remembered yet', '还没有记忆')
          }
        />
      )}
    </>
  )
}

function Filters() {
  const t = useWords()
  const { filter, setFilter } = useNavigation()
  const hasProjects = useContext(ProjectsContext).length > 0
  const bound = <Name extends keyof Filter>(name: Name) => ({
    value: filter[name],
    onChange: (value: Filter[Name]) => setFilter({ ...filter, [name]: value }),
  })
  return (
    <>
      <div className="mk-row mk-filters">
        <Search label={t('Words or #tag', '搜索内容或 #标签')} {...bound('query')} />
        <Select label={t(...FIELDS.status)} options={choices(t, SHELVES)} {...bound('shelf')} />
        <Select label={t(...FIELDS.kind)} options={choices(t, KIND_FILTERS)} {...bound('kind')} />
        {(hasProjects || filter.scope !== ANY) && (
          <ScopeSelect any={[ANY, t('Any scope', '全部范围')]} {...bound('scope')} />
        )}
      </div>
      {filter.query.trim() && (
        <Check checked={filter.related} onChange={bound('related').onChange}>
          {t('Also find it in other words, as the agent does', '像智能体那样，连别的说法也一起找')}
        </Check>
      )}
    </>
  )
}
