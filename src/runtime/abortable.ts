import { SearchError } from '../core/errors.ts'

/** Waits for shared work that one caller's cancellation must not stop. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason)
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** The value of `work`, or `undefined` when it takes longer than `waitMs`. The work goes on. */
export function within<T>(waitMs: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, waitMs), undefined)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** As `within`, but the work is then stopped. */
export function stoppedAfter<T>(waitMs: number, work: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal) {
  const late = new AbortController()
  return within(waitMs, work(signal ? AbortSignal.any([signal, late.signal]) : late.signal)).finally(() => late.abort())
}

/** Runs `work` with a signal that also aborts, as `TIMED_OUT`, once `deadlineMs` have passed. */
export function withDeadline<Value>(
  subject: string,
  deadlineMs: number,
  signals: (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController()
  const expire = () => deadline.abort(new SearchError('TIMED_OUT', `${subject} gave no answer in ${deadlineMs} ms`))
  const timer = setTimeout(expire, deadlineMs)
  return work(AbortSignal.any([deadline.signal, ...signals.filter((signal) => signal !== undefined)])).finally(() =>
    clearTimeout(timer),
  )
}
