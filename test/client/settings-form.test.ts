import { describe, expect, it, vi } from 'vitest'
import { editList, listText } from '../../src/client/card/lists.ts'
import { SettingsForm } from '../../src/client/card/settings-form.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'

/** A form over a transport like `settingsScope`: a page's copy of the settings, which resolves a refused write too. */
function connectedForm({ base = {}, user = {}, refuses = [] as string[], isReachable = true, writable = true } = {}) {
  const listeners = new Set<() => void>()
  let known = structuredClone(user)
  const reload = () => {
    known = structuredClone(user)
    for (const listener of listeners) listener()
  }
  const write = async (field: string, change: () => void) => {
    await Promise.resolve()
    if (!refuses.includes(field) && JSON.stringify(known) === JSON.stringify(user)) change()
    reload()
  }
  const transport = {
    getSnapshot: () => ({
      status: 'ready',
      writable,
      base,
      user: known,
      value: { ...DEFAULT_SETTINGS, ...base, ...known },
    }),
    subscribe: (listener) => {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    set: vi.fn((field, value) => write(field, () => Object.assign(user, { [field]: value }))),
    unset: (field) => write(field, () => delete user[field]),
  }
  const form = new SettingsForm(async () => isReachable)
  return { form, user, transport, reload, disconnect: form.connect(transport) }
}

describe('the settings form', () => {
  it.each([
    ['excludeInQuery', ' !Library \r\n\r\nTemp\nTemp\n', ['Library', 'Temp']],
    ['excludeFilePatterns', '*.meta\na+b\n2024', ['*.meta', 'a+b', '2024']],
    ['esCommand', ' "C:\\Program Files\\ES\\es.exe" ', 'C:\\Program Files\\ES\\es.exe'],
    ['engine', 'embedded', 'embedded'],
    ['rankRecent', false, false],
  ])('stores %s in its clean form, and only on saving', async (field, input, stored) => {
    const { form, user } = connectedForm()
    form.edit(field, input)
    expect([form.isDirty, user]).toEqual([true, {}])
    await form.save()
    expect([form.isDirty, user]).toEqual([false, { [field]: stored }])
  })

  it('shows the default es.exe as empty, and stores the default for an emptied path', async () => {
    const { form, user } = connectedForm({ user: { esCommand: 'D:\\es.exe' } })
    form.edit('esCommand', '  ')
    await form.save()
    expect([form.input('esCommand'), user]).toEqual(['', { esCommand: 'es.exe' }])
  })

  it('clears a value that is put back to the patch file’s, and stores one that overrules it', async () => {
    const base = { followLinks: true, excludeInQuery: ['Library'] }
    const { form, user } = connectedForm({ base, user: { followLinks: false } })
    form.edit('followLinks', true)
    form.edit('excludeInQuery', '')
    await form.save()
    expect(user).toEqual({ excludeInQuery: [] })
  })

  it('has nothing to save when an edit means what is stored', () => {
    const { form } = connectedForm({ user: { excludeInQuery: ['Library'] } })
    form.edit('excludeInQuery', '\n!Library \n')
    expect(form.isDirty).toBe(false)
  })

  it.each([
    ['excludeInQuery', 'Library\nsrc/gen'],
    ['excludedDirectories', Array.from({ length: 257 }, (_, at) => `folder${at}`).join('\n')],
    ['esCommand', '"C:\\es.exe'],
  ])('writes nothing while %s is refused', async (field, input) => {
    const { form, user } = connectedForm()
    form.edit('followLinks', true)
    form.edit(field, input)
    await form.save()
    expect([form.hasRefusedEdit, form.input(field), user]).toEqual([true, input, {}])
  })

  it('keeps the draft of a field that the host silently refused, and not of one that it took', async () => {
    const { form } = connectedForm({ refuses: ['excludeInQuery'] })
    form.edit('excludeInQuery', 'Library')
    form.edit('followLinks', true)
    await form.save()
    expect(form.getSnapshot().phase).toBe('refused')
    expect(form.getSnapshot().drafts).toEqual({ excludeInQuery: { input: 'Library', base: '' } })
  })

  it.each([
    [true, 'refused'],
    [false, 'unreachable'],
  ])('blames the values for a failed write only when DSH answers: %s', async (isReachable, phase) => {
    const { form, transport } = connectedForm({ isReachable })
    transport.set.mockRejectedValue(new Error('offline'))
    form.edit('followLinks', true)
    await form.save()
    expect([form.getSnapshot().phase, form.input('followLinks')]).toEqual([phase, true])
  })

  it.each([true, false])('adds its change of a list to one saved elsewhere (heard of: %s)', async (hasHeard) => {
    const { form, user, reload } = connectedForm({ user: { excludeInQuery: ['kept', 'mine-gone', 'theirs-gone'] } })
    form.edit('followLinks', true)
    form.edit('excludeInQuery', 'kept\ntheirs-gone\nb')
    user.excludeInQuery = ['kept', 'mine-gone', 'a']
    if (hasHeard) reload()
    await form.save()
    expect([form.isDirty, user]).toEqual([false, { followLinks: true, excludeInQuery: ['kept', 'a', 'b'] }])
  })

  it('merges rules workspace by workspace, whatever the spelling of its path', async () => {
    const { form, user } = connectedForm()
    form.edit('workspaceRules', { 'D:\\Game': '/b/', '/srv/shop': '*.log' })
    user.workspaceRules = [
      { workspace: 'd:/game/', hide: ['/a/'] },
      { workspace: '/srv/Shop', hide: ['x'] },
    ]
    await form.save()
    expect(user.workspaceRules).toEqual([
      { workspace: 'd:/game/', hide: ['/a/', '/b/'] },
      { workspace: '/srv/Shop', hide: ['x'] },
      { workspace: '/srv/shop', hide: ['*.log'] },
    ])
  })

  it('edits the rules of one workspace under their stored spelling, and keeps those of the others', async () => {
    const shop = { workspace: '/srv/shop', hide: ['*.log'] }
    const { form, user } = connectedForm({ user: { workspaceRules: [{ workspace: 'd:/game/', hide: ['/a/'] }, shop] } })
    expect(listText(form, 'workspaceRules', 'D:\\Game')).toBe('/a/')
    editList(form, 'workspaceRules', 'D:\\Game', '/b/')
    await form.save()
    expect(user.workspaceRules).toEqual([{ workspace: 'd:/game/', hide: ['/b/'] }, shop])
  })

  it('keeps a new order of rules when those of another workspace are saved elsewhere', async () => {
    const game = { workspace: '/game', hide: ['!keep.log', '*.log'] }
    const { form, user } = connectedForm({ user: { workspaceRules: [game] } })
    form.edit('workspaceRules', { '/game': '*.log\n!keep.log' })
    user.workspaceRules = [game, { workspace: '/shop', hide: ['x'] }]
    await form.save()
    expect(user.workspaceRules.map(({ hide }) => hide)).toEqual([['*.log', '!keep.log'], ['x']])
  })

  it.each([
    ['*.png *.md !a.md', '*.png !a.md /media/', '*.png *.md !a.md /media/'],
    ['*.png !a.md /media/', '*.png *.md !a.md', '*.png *.md !a.md /media/'],
    ['*.png !a.md x', '*.png !a.md *.log !b* *.log', '*.png !a.md *.log !b* *.log x'],
    ['!a.md *.png', '*.png !a.md /media/', '!a.md *.png /media/'],
    ['*.png !a.md /media/', '!a.md *.png', '!a.md *.png /media/'],
  ])('keeps the order of the rules %j, and of %j saved elsewhere', async (mine, theirs, merged) => {
    const rules = (hide) => [{ workspace: '/game', hide: hide.split(' ') }]
    const { form, user } = connectedForm({ user: { workspaceRules: rules('*.png !a.md') } })
    form.edit('workspaceRules', { '/game': mine.replaceAll(' ', '\n') })
    user.workspaceRules = rules(theirs)
    await form.save()
    expect(user.workspaceRules).toEqual(rules(merged))
  })

  it('is not editable where the settings cannot be written', () => {
    expect([true, false].map((writable) => connectedForm({ writable }).form.isEditable)).toEqual([true, false])
  })

  it('replaces a value that was saved elsewhere only after it has told of the conflict', async () => {
    const { form, user } = connectedForm()
    form.edit('engine', 'embedded')
    user.engine = 'everything'
    await form.save()
    expect([user.engine, form.overlapping('conflict')]).toEqual(['everything', ['engine']])
    await form.save()
    expect([user.engine, form.isDirty]).toEqual(['embedded', false])
  })

  it('drops an edit that was taken back, when the field is saved elsewhere', () => {
    const { form, user, reload } = connectedForm()
    form.edit('followLinks', true)
    form.edit('followLinks', false)
    user.followLinks = true
    reload()
    expect([form.isDirty, form.input('followLinks')]).toEqual([false, true])
  })

  it('shows stored rules that name no workspace, and does not drop them by saving others', () => {
    const { form } = connectedForm({ user: { workspaceRules: ['/dist', { workspace: '/a', hide: 'b' }] } })
    expect(form.input('workspaceRules')).toEqual({ '': '/dist', '/a': 'b' })
    form.edit('workspaceRules', { '': '/dist', '/a': 'c' })
    expect(form.hasRefusedEdit).toBe(true)
  })

  it('keeps what is typed during a save', async () => {
    const { form, user } = connectedForm()
    form.edit('excludeInQuery', 'Library')
    const saved = form.save()
    form.edit('excludeInQuery', 'Library\nTemp')
    await saved
    expect(user).toEqual({ excludeInQuery: ['Library'] })
    expect([form.getSnapshot().phase, form.input('excludeInQuery')]).toEqual(['saved', 'Library\nTemp'])
    expect([form.isDirty, form.overlapping('merged')]).toEqual([true, []])
  })

  it('is unavailable once its transport is gone, and keeps the drafts', () => {
    const { form, disconnect } = connectedForm()
    form.edit('followLinks', true)
    disconnect()
    expect([form.getSnapshot().stored.status, form.isEditable]).toEqual(['unavailable', false])
    expect(form.input('followLinks')).toBe(true)
  })
})
