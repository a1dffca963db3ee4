import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Duplex } from "node:stream";
import websocket from "@fastify/websocket";
import type { FastifyError, FastifyInstance, FastifyPluginAsync } from "fastify";
import { GRAPHQL_TRANSPORT_WS_PROTOCOL as PROTOCOL } from "graphql-ws";
import { errorResponse, refusal } from "../common/errors.ts";
import { MAX_REQUEST_BYTES } from "../common/limits.ts";
import { addCorsHeaders, answerFailure, answerGet, answerPost } from "./http.ts";
import { allowsOrigin, flatHeaders, type Services } from "./services.ts";
import { SocketConnection } from "./socket.ts";

const PATH = "/v1/graphql";

/** Serves the endpoint. `sockets` holds the open connections, for the engine to close. */
export function createRoutes(
  services: Services,
  sockets: Set<SocketConnection>,
): FastifyPluginAsync {
  return async (app) => {
    await app.register(websocket, {
      options: {
        server: ownUpgrades(app),
        maxPayload: MAX_REQUEST_BYTES,
        handleProtocols: (offered) => offered.has(PROTOCOL) && PROTOCOL,
      },
      // A client's broken frame has already closed its socket, and is no fault of ours.
      errorHandler: () => {},
      preClose: async () => {
        await Promise.all([...sockets].map((socket) => socket.shutDown()));
      },
    });

    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", { parseAs: "string" }, (_request, body, done) =>
      done(null, body),
    );
    app.setErrorHandler((error: FastifyError, _request, reply) =>
      answerFailure(services, error, reply),
    );
    app.addHook("onRequest", (request, reply, done) => {
      const { origin } = request.headers;
      if (request.ws && origin !== undefined && !allowsOrigin(services, origin)) {
        const error = refusal("access-denied", "the origin is not among the allowed origins");
        reply.code(400).send(errorResponse(error, services.report));
        return;
      }
      addCorsHeaders(services, request, reply);
      done();
    });

    app.options(PATH, (_request, reply) => reply.code(204).send());
    app.post(PATH, { bodyLimit: MAX_REQUEST_BYTES }, (request, reply) =>
      answerPost(services, request, reply),
    );
    app.route({
      method: "GET",
      url: PATH,
      handler: (_request, reply) => answerGet(services, reply),
      wsHandler: (socket, request) => {
        const connection = new SocketConnection(services, socket, flatHeaders(request.headers));
        sockets.add(connection);
        socket.on("close", () => sockets.delete(connection));
      },
    });
  };
}

/**
 * The websocket plugin takes every upgrade of the server it is given. So it gets one that never
 * listens, and hears only of upgrades on our path.
 */
function ownUpgrades(app: FastifyInstance): Server {
  const relay = createServer();
  app.server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (request.url?.split("?")[0] === app.prefix + PATH) {
      relay.emit("upgrade", request, socket, head);
    } else if (app.server.listenerCount("upgrade") === 1) {
      // Nobody else will answer, and Node no longer watches this socket.
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
    }
  });
  return relay;
}
