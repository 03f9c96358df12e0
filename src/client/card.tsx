import { Component, type ReactNode, useState } from 'react'
import { CardBody } from './card-body.tsx'
import { Chevron } from './controls.tsx'
import { type Copy, CopyContext, copyFor } from './copy/index.ts'
import type { Locale } from './host.ts'
import type { SettingsForm } from './settings-form.ts'
import { useStore } from './store.ts'
import { Note } from './text.tsx'

interface CardProps {
  form: SettingsForm
  locale: Locale
}

/** For the list on Settings → Plugins, where each card draws its own frame. */
export function FoldingCard({ form, locale }: CardProps) {
  const [isOpen, setOpen] = useState(false)
  const copy = copyFor(useStore(locale).active)
  useStore(form)
  return (
    <li className="afe afe-card" data-open={isOpen}>
      <button type="button" className="afe-header" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span className="afe-grow">
          <span className="afe-title">{copy.title}</span>
          <span className="afe-description">{copy.description}</span>
        </span>
        {form.isDirty && <span className="afe-badge">{copy.form.unsaved}</span>}
        <Chevron />
      </button>
      {isOpen && (
        <div className="afe-body">
          <GuardedBody form={form} copy={copy} />
        </div>
      )}
    </li>
  )
}

/** For the bundle's own page, from DSH 0.1.6, which draws the title and the icon itself. */
export function BundlePage({ form, locale, view }: CardProps & { view?: string }) {
  const copy = copyFor(useStore(locale).active)
  if (view === 'summary') return copy.description
  return (
    <div className="afe">
      <GuardedBody form={form} copy={copy} />
    </div>
  )
}

/** DSH would drop a card that throws without a word; this one says so, and keeps its drafts. */
class GuardedBody extends Component<{ form: SettingsForm; copy: Copy }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError() {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    const { form, copy } = this.props
    if (!this.state.hasFailed) {
      return (
        <CopyContext.Provider value={copy}>
          <CardBody form={form} />
        </CopyContext.Provider>
      )
    }
    return (
      <div className="afe-section afe-row">
        <Note tone="error" role="alert">
          {copy.fault}
        </Note>
        <button type="button" className="afe-button afe-small" onClick={() => this.setState({ hasFailed: false })}>
          {copy.retry}
        </button>
      </div>
    )
  }
}
