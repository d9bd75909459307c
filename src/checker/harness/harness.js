// Runs solution.js for the checker. docs/checking.md describes the requests and the replies.

'use strict';

const fs = require('fs');
const vm = require('vm');

const FILE = 'solution.js';
const { METHOD, CLASS, ARGUMENT } = process.env;

function* readRequests() {
  const buffer = Buffer.alloc(1 << 16);
  let rest = '';

  for (let size; (size = fs.readSync(3, buffer)) > 0;) {
    const lines = (rest + buffer.toString('latin1', 0, size)).split('\n');

    rest = lines.pop();
    yield* lines;
  }
}

function reply(kind, text = '') {
  fs.writeSync(4, `${kind}${text.slice(0, 500).replace(/\n/g, ' ')}\n`);
}

function complain(error) {
  const place = /solution\.js:\d+/.exec(error && error.stack);

  fs.writeSync(2, `${place ? place[0] : `${FILE}:0`}: ${error}\n`);
}

// Gives a function that runs the solution from its first line, with variables of its own.
function compile(prologue) {
  const text = fs.readFileSync(FILE, 'utf8');
  const parameters = ['require', 'module', 'exports', 'offer'];

  try {
    const body = vm.compileFunction(prologue + text, parameters, { filename: FILE });

    return (self, offer) => body(Object.assign(require, { main: METHOD ? null : self }), self,
      self.exports, offer);
  } catch (error) {
    complain(error);
    reply('#');
    return process.exit();
  }
}

function serveMethod() {
  const self = { exports: {} };
  const call = CLASS
    ? `(${CLASS}.${METHOD} ? ${CLASS} : new ${CLASS}()).${METHOD}(argument)`
    : `(typeof ${METHOD} === 'function' ? ${METHOD} : module.exports.${METHOD})(argument)`;
  let method;

  try {
    compile(`offer((argument) => ${call});`)(self, (offered) => { method = offered; });
  } catch (error) {
    // The author's own trial run may fail for want of input. A real fault shows in the first call.
  }
  for (const request of readRequests()) {
    const values = ARGUMENT === 'string' ? request : request.split(' ').map(Number);

    reply('=', String(method(ARGUMENT === 'number' ? values[0] : values)));
  }
  process.exit();
}

// A run is over when it has left the event loop with nothing to do.
function serveProgram() {
  const run = compile('');
  const requests = readRequests();
  const startNext = () => {
    let input;

    if (requests.next().done) process.exit();
    Object.defineProperty(process, 'stdin', {
      configurable: true,
      get: () => input || (input = fs.createReadStream('/dev/stdin')),
    });
    setImmediate(() => run({ exports: {} }));
  };

  process.on('beforeExit', () => {
    reply('=');
    startNext();
  });
  startNext();
}

process.on('uncaughtException', (error) => {
  complain(error);
  process.exit(1);
});
(METHOD ? serveMethod : serveProgram)();
