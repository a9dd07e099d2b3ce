/* The entry points are C, so that a forked child is turned away before it enters Go and hangs. */
#ifdef _WIN32
#define GRIMOIRE_API __declspec(dllexport)
#endif

#include <stdlib.h>
#include <string.h>

#include "_cgo_export.h"
#include "grimoire.h"

static int is_forked;

#ifndef _WIN32
#include <pthread.h>

static void note_fork(void) { is_forked = 1; }

__attribute__((constructor)) static void watch_for_forks(void) { pthread_atfork(NULL, NULL, note_fork); }
#endif

uintptr_t grimoire_open(void) { return is_forked ? 0 : grimoireOpenInGo(); }

char *grimoire_call(uintptr_t host, const char *request) {
  if (is_forked) {
    return strdup("{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32600,"
                  "\"message\":\"the library was loaded before a fork, and cannot run after it\"}}");
  }
  return grimoireCallInGo(host, (char *)request);
}

void grimoire_free(char *reply) { free(reply); }

void grimoire_close(uintptr_t host) {
  if (!is_forked) grimoireCloseInGo(host);
}
