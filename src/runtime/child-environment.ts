const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i

/** The environment for a child of ours: no secrets, and none of the flags that DSH's own Node runs with. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name) && name !== 'NODE_OPTIONS'),
  )
}
