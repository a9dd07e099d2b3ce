#include <stdio.h>

#include "grimoire.h"

static void call(uintptr_t host, const char *method, const char *params) {
  char request[256];
  snprintf(request, sizeof request, "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"%s\", \"params\": %s}", method, params);
  char *reply = grimoire_call(host, request);
  if (reply) puts(reply);
  grimoire_free(reply);
}

int main(void) {
  uintptr_t host = grimoire_open();
  /* A real host reads the handles 1 and 2 from the replies. */
  call(host, "rules.load", "{\"game\": \"shazamm\"}");
  call(host, "game.start", "{\"rules\": 1}");
  call(host, "game.apply", "{\"game\": 2, \"player\": \"red\", \"move\": \"play bid=51\"}");
  call(host, "game.play", "{\"game\": 2, \"bots\": [\"random\", \"random\"]}");
  grimoire_close(host);
  return 0;
}
