vim.lsp.config('instinct', {
  cmd = { 'instinct', 'lsp' },
  filetypes = { 'json', 'jsonc', 'yaml' },
  root_markers = { 'behaviors', 'creatures', 'species', '.git' },
})
vim.lsp.enable('instinct')
