import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm ci --omit=dev` runs this too, without a compiler, beside a dist/ that is already built.
if (existsSync('node_modules/typescript')) execSync('npm run build', { stdio: 'inherit' });
