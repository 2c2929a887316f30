// A stand-in for GitHub's API that serves archives on loopback. See README.md.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const USAGE = 'usage: node server.mjs [--token TOKEN] [--cert FILE --key FILE] ARCHIVE.jsonl... | --many';
const OPTIONS = {
  token: { type: 'string' },
  cert: { type: 'string' },
  key: { type: 'string' },
  many: { type: 'boolean' },
};

/** Answers each order on the input with a line, and ends with the input. */
async function takeOrders(Site) {
  const sites = new Map();
  const obey = async (order) => {
    if (order.stop) {
      await sites.get(order.stop)?.close();
      sites.delete(order.stop);
      return {};
    }
    const site = await Site.open(order);
    sites.set(site.url, site);
    return { url: site.url };
  };
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await obey(JSON.parse(line)).catch((error) => ({ error: error.message }))));
  }
  process.exit(0);
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (Boolean(values.many) === Boolean(positionals.length) || Boolean(values.cert) !== Boolean(values.key)) throw new Error(USAGE);
  // graphql reads this as it loads, and then leaves out slow checks of its own installation.
  process.env.NODE_ENV = 'production';
  const { Site } = await import('./site.mjs');
  if (values.many) await takeOrders(Site);
  else console.log((await Site.open({ ...values, archives: positionals })).url);
}

main().catch((error) => {
  console.error(`standin: ${error.message}`);
  process.exitCode = 1;
});
