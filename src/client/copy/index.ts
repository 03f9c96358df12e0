import { createContext, useContext } from 'react'
import { en } from './en.ts'
import { zh } from './zh.ts'

export type Copy = typeof en

export function copyFor(language: string): Copy {
  return /^zh\b/i.test(language) ? zh : en
}

export const CopyContext = createContext(en)

export function useCopy(): Copy {
  return useContext(CopyContext)
}
