// Ajv loads each schema in its strictest mode, and takes every sample.
const assert = require("node:assert");
const { readFileSync } = require("node:fs");
const Ajv2020 = require("ajv/dist/2020");

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const ajv = new Ajv2020({ strict: true, code: { optimize: false } });

for (const [name, samples] of Object.entries(read("samples.json"))) {
  const validate = ajv.compile(read(`schemas/${name}.json`));
  for (const sample of samples) {
    assert(validate(sample), `${name}: ${ajv.errorsText(validate.errors)}`);
  }
  assert(!validate({}), `${name}: an empty object is valid`);
}
