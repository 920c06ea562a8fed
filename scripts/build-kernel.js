// Compiles the solver's kernel into a module of bytes, which Node and browsers load with no fetch.
// Plain JavaScript, because tsx would spend seconds reading through the compiler.
import { writeFileSync } from 'node:fs';
import process from 'node:process';
import asc from 'assemblyscript/asc';

const folder = 'src/solver/kernel';
const options = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

const { error } = await asc.main([`${folder}/assembly/index.ts`, '-o', 'kernel.wasm', ...options], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    const source = `export const KERNEL_BYTES = new Uint8Array([${bytes.toString()}]);\n`;
    writeFileSync(`${folder}/bytes.generated.ts`, source);
  },
});
if (error) throw error;
