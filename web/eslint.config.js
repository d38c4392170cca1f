// Paths are from the repository's root, where `npm run lint` runs ESLint.
import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['internal/ui/page/static/vendor/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    files: ['internal/ui/page/static/**', 'internal/tool/guide/static/**'],
    rules: {
      'max-lines': ['error', 300],
      'no-restricted-properties': ['error', ...markup.map((property) => ({ property, message: 'Text from files must stay text.' }))],
    },
  },
  { files: ['web/**'], languageOptions: { globals: globals.node } },
  { files: ['editors/vscode/**'], languageOptions: { globals: globals.node, sourceType: 'commonjs' } },
];
