import type { ReactNode } from 'react'
import { oneLine } from '../core/text.ts'

/** A fixed sentence of our copy, with its `backticked` parts as code. Never for users' text. */
export function prose(sentence: string): ReactNode {
  return sentence.split('`').map((part, at) => (at % 2 === 0 ? part : <code key={part}>{part}</code>))
}

/** A name or path from the disk. Control characters are spelled out, and its direction stays its own. */
export function DiskName({ name, className }: { name: string; className?: string }) {
  return (
    <bdi className={className} dir="ltr" title={oneLine(name)}>
      {oneLine(name)}
    </bdi>
  )
}

export function Note(props: { tone?: 'warn' | 'error'; id?: string; role?: 'alert' | 'status'; children: ReactNode }) {
  const { tone, ...rest } = props
  return <p className="afe-note" data-tone={tone} {...rest} />
}

/** Short facts on one line; those that are not known are left out. */
export function facts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}
