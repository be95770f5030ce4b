// Invented memories, as `import` takes them.
const DAY = 86_400_000

/** Kind, days since last use, English, Chinese, tags in each language, and anything else. */
const LIFE = [
  [
    'anchor',
    6,
    'Call the user Lin, and keep answers short and direct',
    '称呼用户「小林」，回答简短直接',
    'style',
    '风格',
  ],
  [
    'promise',
    0.1,
    'Book a table for Mum’s birthday dinner, somewhere quiet',
    '给妈妈订生日晚餐，要安静一点的馆子',
    'family food',
    '家人 饮食',
    { due: 5 },
  ],
  [
    'fact',
    0.5,
    'Allergic to peanuts: check for them when suggesting food',
    '对花生过敏，推荐餐厅和菜谱时要避开',
    'health food',
    '健康 饮食',
    { pinned: true, weight: 5, hits: 14 },
  ],
  [
    'skill',
    1,
    'Run the migration on staging and wait for green before a release',
    '发版前先在预发环境跑迁移，全绿再上线',
    'release database',
    '发版 数据库',
    { project: 'git:example.com/lin/lantern', hits: 6 },
  ],
  [
    'event',
    2,
    'Ran 10 km by the river in 58 minutes, a personal best',
    '沿江跑了 10 公里，58 分钟，个人最好成绩',
    'running health',
    '跑步 健康',
  ],
  [
    'fact',
    9,
    'The cat is called Dumpling. She is three and hates the vacuum cleaner',
    '猫叫团子，三岁，怕吸尘器',
    'cat family',
    '猫 家人',
    { weight: 4, hits: 9 },
  ],
  [
    'pref',
    12,
    'Likes oolong tea, and takes no coffee after noon',
    '喜欢乌龙茶，中午以后不喝咖啡',
    'food health',
    '饮食 健康',
    { hits: 3 },
  ],
  [
    'event',
    29,
    'Took Dumpling for her shots; the next are due in a year',
    '带团子打了疫苗，下一针在一年后',
    'cat health',
    '猫 健康',
  ],
  [
    'event',
    20,
    'The login outage came from an expired certificate',
    '登录故障的原因是证书过期',
    'release work',
    '发版 工作',
  ],
  [
    'promise',
    52,
    'Return the two novels borrowed from Zhou',
    '把借老周的两本小说还给他',
    'reading friends',
    '读书 朋友',
  ],
  ['pref', 40, 'Prefers a window seat, and trains to planes', '出行喜欢靠窗，能坐高铁就不坐飞机', 'travel', '旅行'],
  [
    'fact',
    60,
    'Mum lives in Suzhou and does not eat spicy food',
    '妈妈住在苏州，不吃辣',
    'family food',
    '家人 饮食',
    { hits: 4 },
  ],
  [
    'skill',
    33,
    'Slow queries: read the plan before adding an index',
    '慢查询先看执行计划，再决定加不加索引',
    'database work',
    '数据库 工作',
  ],
  ['fact', 100, 'The team meets on Tuesdays at ten', '组会在每周二上午十点', 'work', '工作'],
  ['pref', 365, 'Reads science fiction, mostly on the train', '爱读科幻，多半在路上读', 'reading travel', '读书 旅行'],
  ['promise', 25, 'Plan a spring trip to Quanzhou with Zhou', '和老周约好春天去泉州', 'travel friends', '旅行 朋友'],
  ['fact', 75, 'Training for a half marathon in April', '在为四月的半程马拉松训练', 'running', '跑步'],
  [
    'promise',
    15,
    'Send the quarterly report to the team',
    '把季度报告发给组里',
    'work',
    '工作',
    { status: 'resolved' },
  ],
  [
    'event',
    90,
    'The kitchen tap was mended',
    '厨房的水龙头修好了',
    'family',
    '家人',
    { status: 'archived', archiveReason: 'decay' },
  ],
  ['fact', 200, 'Lives in Nanjing', '住在南京', 'travel', '旅行', { status: 'superseded' }],
]

function lastUsed(now, daysAgo) {
  const at = Math.round(now - daysAgo * DAY)
  return { createdAt: at, lastUsedAt: at }
}

/** Twenty memories of one person, of most kinds and statuses. */
export function life(language = 'en', now = Date.now()) {
  return LIFE.map(([kind, days, english, chinese, englishTags, chineseTags, { due, ...rest } = {}], index) => ({
    id: `life${index}`,
    kind,
    text: language === 'zh' ? chinese : english,
    tags: (language === 'zh' ? chineseTags : englishTags).split(' '),
    ...lastUsed(now, days),
    dueAt: due && new Date(now + due * DAY).setUTCHours(10, 0, 0, 0),
    ...rest,
  }))
}

/** Any number of different memories, with as many tags, and as uneven a use of them, as a real store has. */
export function crowd(count, language = 'en', now = Date.now()) {
  const models = life(language, now).filter(({ kind, pinned, status }) => kind !== 'anchor' && !pinned && !status)
  let seed = count
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  return Array.from({ length: count }, (_, index) => {
    const { kind, text, tags } = models[Math.floor(random() ** 1.5 * models.length)]
    const rare = `${tags[0]}-${Math.floor(random() ** 3 * Math.sqrt(count) * 0.2)}`
    const days = random() * { event: 30, promise: 60, pref: 400, fact: 800, skill: 800 }[kind]
    const chosen = [tags[0], ...(random() < 0.3 ? tags.slice(1) : []), ...(random() < 0.7 ? [rare] : [])]
    return { kind, text: `${text} (${index + 1})`, tags: chosen, ...lastUsed(now, days) }
  })
}
