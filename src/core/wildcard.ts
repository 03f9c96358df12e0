const STAR = 0x2a
const QUESTION_MARK = 0x3f

export function hasWildcard(text: string): boolean {
  return text.includes('*') || text.includes('?')
}

/** Whether `pattern` matches all of `text`. It returns only to the last `*`, so it costs pattern × text at worst. */
export function matchesWildcard(pattern: string, text: string): boolean {
  let inPattern = 0
  let inText = 0
  let afterStar = -1
  let starEnd = 0
  while (inText < text.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1
    if (wanted === STAR) {
      afterStar = ++inPattern
      starEnd = inText
    } else if (wanted === QUESTION_MARK) {
      inPattern++
      inText += widthAt(text, inText)
    } else if (wanted === text.charCodeAt(inText)) {
      inPattern++
      inText++
    } else if (afterStar < 0) {
      return false
    } else {
      inPattern = afterStar
      starEnd += widthAt(text, starEnd)
      inText = starEnd
    }
  }
  while (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) inPattern++
  return inPattern === pattern.length
}

function widthAt(text: string, index: number): number {
  return (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1
}
