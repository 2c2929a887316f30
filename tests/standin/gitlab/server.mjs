// A stand-in for GitLab's API that serves archives on loopback. See README.md.
import http from 'node:http';
import { parseArgs } from 'node:util';
import { deliver } from '../delivery.mjs';
import { World } from '../world.mjs';
import { Api } from './api.mjs';

const CONTROL_PATH = '/_control/';
const OPTIONS = { schema: { type: 'string' }, 'until-eof': { type: 'boolean' } };

function serve(api) {
  let inFlight = 0;
  return (request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const text = Buffer.concat(chunks).toString();
      const url = new URL(request.url, `http://${request.headers.host}`);
      if (url.pathname.startsWith(CONTROL_PATH)) return deliver(response, api.control(url.pathname.slice(CONTROL_PATH.length), JSON.parse(text)));
      inFlight += 1;
      const reply = api.answer(request, url, text, inFlight);
      const end = () => {
        inFlight -= 1;
        deliver(response, reply);
      };
      // A refusal overtakes the replies that are under way.
      return api.settings.delay_ms && !reply.wait ? setTimeout(end, api.settings.delay_ms) : end();
    });
  };
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (!positionals.length) throw new Error('usage: node server.mjs [--schema FILE] [--until-eof] ARCHIVE.jsonl...');
  const world = new World();
  for (const path of positionals) await world.load(path);
  // graphql reads this as it loads, and then leaves out slow checks of its own installation.
  process.env.NODE_ENV = 'production';
  const { Graph } = await import('./graph.mjs');

  const server = http.createServer(serve(new Api(world, new Graph(values.schema))));
  server.keepAliveTimeout = 0;
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
  if (values['until-eof']) process.stdin.on('end', () => process.exit(0)).resume();
}

main().catch((error) => {
  console.error(`standin: ${error.message}`);
  process.exitCode = 1;
});
