// The browser half: the card on the Plugins page, our part of the `@` menu, and the rows of our tools.
import type { ReactNode } from 'react'
import { PACKAGE_NAME, ROW_ID } from '../core/settings.ts'
import { BundlePage, FoldingCard } from './card/card.tsx'
import { SettingsForm } from './card/settings-form.ts'
import { CopyContext, copyFor } from './copy/index.ts'
import { type ClientContext, type Locale, openSessionIn, type SlotEntry, type ToolViewProps } from './host.ts'
import { menuSource, warmOnReturn } from './menu/source.ts'
import { TOOL_NAMES, ToolRow } from './rows/tool-row.tsx'
import { isHostReachable } from './status-request.ts'
import { useStore } from './store.ts'
import { addStyles } from './styles/index.ts'

/** A missing service named here would replace the page with an error, so the rest are taken when they come. */
export const inject = ['slots', 'locale']

export function apply(ctx: ClientContext): void {
  const form = new SettingsForm(isHostReachable)
  const card = { form, currentSession: () => openSessionIn(ctx.get('sessions')?.list?.getSnapshot()) }
  const whenPresent = (services: string[], start: (scope: ClientContext) => () => void) =>
    ctx.inject(services, (scope) => contain(() => scope.effect(() => start(scope))))
  function fill<Props>(entry: SlotEntry, view: (props: Props) => ReactNode): void {
    const translated = (props: Props) => <Translated locale={ctx.locale}>{view(props)}</Translated>
    contain(() => ctx.slots.inject(entry.name, () => ctx.slots.register(entry, translated)))
  }

  contain(() => ctx.effect(addStyles))
  whenPresent(['settingsScope'], (scope) => form.connect(scope.settingsScope.bind({ namespace: ROW_ID })))
  whenPresent(['configForms'], (scope) => form.connect(scope.configForms.get(ROW_ID)))
  whenPresent(['inputTriggers', 'sessions'], (scope) => scope.inputTriggers.registerSource(menuSource(scope)))
  whenPresent(['sessions'], warmOnReturn)

  fill({ name: 'settings.plugin.item', key: ROW_ID }, () => <FoldingCard {...card} />)
  fill({ name: 'plugins.bundle.config', key: PACKAGE_NAME }, ({ view }: { view?: string }) => (
    <BundlePage {...card} view={view} />
  ))
  // DSH has a view for `glob` at priority 0, and the lowest is drawn. Two views at one priority would throw.
  for (const key of TOOL_NAMES) {
    fill({ name: 'tool.call.toolview', key, priority: -7 }, (props: ToolViewProps) => <ToolRow {...props} />)
  }
}

function Translated({ locale, children }: { locale: Locale; children: ReactNode }) {
  return <CopyContext.Provider value={copyFor(useStore(locale).active)}>{children}</CopyContext.Provider>
}

/** A throw from `apply` would replace the page with an error. */
function contain(step: () => unknown): void {
  try {
    step()
  } catch (error) {
    console.error(`[${PACKAGE_NAME}]`, error)
  }
}
