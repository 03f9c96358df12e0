// Makes one folder behave like a network share: each call that names a path below it sleeps first.
//
//   cc -shared -fPIC -o slow-disk.so slow-disk.c -ldl
//   LD_PRELOAD=$PWD/slow-disk.so SLOW_UNDER=/abs/folder SLOW_MICROSECONDS=2000 node ...
//
// Linux only. Children that inherit these variables slow down too, unless they are linked statically.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void wait_for(const char *path) {
  const char *under = getenv("SLOW_UNDER"), *delay = getenv("SLOW_MICROSECONDS");
  char here[4096];
  // A relative path lies where the process is.
  if (path && *path && *path != '/') path = getcwd(here, sizeof here);
  if (under && delay && path && strncmp(path, under, strlen(under)) == 0) usleep(atoi(delay));
}

// The real name is given to the assembler alone, so that it does not clash with the headers' prototypes.
#define SLOWED(name, path) \
  long slowed_##name(long, long, long, long, long) __asm__(#name); \
  long slowed_##name(long a, long b, long c, long d, long e) { \
    wait_for((const char *)path); \
    return ((long (*)(long, long, long, long, long))dlsym(RTLD_NEXT, #name))(a, b, c, d, e); \
  }
SLOWED(opendir, a) SLOWED(scandir, a) SLOWED(scandir64, a) SLOWED(open, a) SLOWED(open64, a)
SLOWED(stat, a) SLOWED(stat64, a) SLOWED(lstat, a) SLOWED(lstat64, a) SLOWED(statx, b)
SLOWED(access, a) SLOWED(readlink, a)

// libuv calls statx through syscall().
long syscall(long number, ...) {
  static long (*next)(long, ...);
  long a[6];
  va_list list;
  va_start(list, number);
  for (int i = 0; i < 6; i++) a[i] = va_arg(list, long);
  va_end(list);
  if (!next) next = dlsym(RTLD_NEXT, "syscall");
  if (number == SYS_statx) wait_for((const char *)a[1]);
  return next(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}
