import { once } from "node:events";
import { type AddressInfo, type Socket, createServer } from "node:net";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

export interface ScriptedSmtp {
  url: string;
  /** Each message that it was given, accepted or not. */
  messages: string[];
  /** Each command that it was given. */
  commands: string[];
  /** Its reply to a whole message. */
  reply: (message: string) => string | Promise<string>;
}

/** Just enough of a mail server to refuse or stall on cue. `npm run test:services` has a real one. */
export async function startScriptedSmtp(): Promise<ScriptedSmtp> {
  const script: ScriptedSmtp = { url: "", messages: [], commands: [], reply: () => "250 OK" };

  async function converse(socket: Socket) {
    const say = (line: string) => socket.write(`${line}\r\n`);
    let message: string[] | undefined;
    say("220 Ready");
    for await (const line of createInterface({ input: socket, crlfDelay: Infinity })) {
      if (!message) {
        script.commands.push(line);
        if (line === "DATA") message = [];
        say({ DATA: "354 Go on", STARTTLS: "502 Not here" }[line] ?? "250 OK");
      } else if (line === ".") {
        const text = message.join("\n");
        message = undefined;
        script.messages.push(text);
        say(await script.reply(text));
      } else {
        message.push(line);
      }
    }
  }

  const server = createServer((socket) => void converse(socket).catch(() => socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  script.url = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return script;
}
