/* Grimoire in your own process. docs/json-rpc.md lists the methods.
 *
 * Memory:  a request stays yours, and is not kept. Each reply is yours too, until you
 *          give it to grimoire_free. Do not use free(), which may be another heap's.
 * Threads: any thread may call anything. Calls on one host take turns, except "cancel",
 *          which does not wait. It reaches only calls that have entered grimoire_call, so
 *          repeat it until the call returns. Different hosts run side by side.
 * Errors:  every failure is a JSON-RPC error in the reply, a bug of ours included. But as
 *          in any Go program, the process ends if the engine itself runs out of memory.
 * fork:    the library runs threads, which a child does not inherit. In a child that was
 *          forked after loading, grimoire_open gives 0 and every call an error. Load the
 *          library after the fork, or exec.
 * Loading: it cannot be unloaded, so never dlclose it. It is written in Go, so a signal
 *          handler of yours must be installed with SA_ONSTACK.
 */
#ifndef GRIMOIRE_H
#define GRIMOIRE_H

#include <stdint.h>

#ifndef GRIMOIRE_API
#define GRIMOIRE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a host with the built-in games. It reads no files: "library.load" takes yours. */
GRIMOIRE_API uintptr_t grimoire_open(void);

/* Answers a JSON-RPC request or batch. Both texts are UTF-8 and end in a zero byte.
 * The reply to a notification is empty. It is NULL only if memory has run out. */
GRIMOIRE_API char *grimoire_call(uintptr_t host, const char *request);

/* Frees a reply, which may outlive its host. NULL is ignored. */
GRIMOIRE_API void grimoire_free(char *reply);

/* Frees a host with its games, and cancels the calls that run or wait on it.
 * Closing it again does nothing, and a later call on it gets an error. */
GRIMOIRE_API void grimoire_close(uintptr_t host);

#ifdef __cplusplus
}
#endif

#endif
