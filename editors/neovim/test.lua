-- Edits the starter pack in a real Neovim, with the set-up that the manual gives. It needs instinct on the PATH:
--   nvim --clean --headless -l editors/neovim/test.lua
vim.cmd('filetype on')
dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'instinct.lua'))

local pack = vim.fn.tempname()
assert(vim.system({ 'instinct', 'init', pack }):wait().code == 0, 'instinct init failed')

---@param name string
---@param lines string[]
local function write(name, lines)
  local path = vim.fs.joinpath(pack, name)
  vim.fn.mkdir(vim.fs.dirname(path), 'p')
  vim.fn.writefile(lines, path)
  return path
end

---@param what string
---@param holds fun(): boolean
local function await(what, holds)
  assert(vim.wait(30000, holds), 'never saw ' .. what .. ': ' .. vim.inspect(vim.diagnostic.get()))
  print('ok: ' .. what .. '\n')
end

local species = write('species/vole/species.yaml', { 'format: instinct/species', 'behavior: {program: vole, params: {flee_m: 12}}' })
vim.cmd.edit(write('behaviors/vole.yaml', {
  'id: vole',
  'kind: bt',
  'params: {flee_m: 10}',
  'root:',
  '  selector:',
  '    - {name: 🦊é, sequence: [{cond: threat_m < self.flee_m}, {do: flee}]}',
  '    - {name: 🦊é, act: {do: wander}} # roam',
}))
local buffer = vim.api.nvim_get_current_buf()
await('the server attach', function() return #vim.lsp.get_clients({ bufnr = buffer }) == 1 end)
local client = vim.lsp.get_clients({ bufnr = buffer })[1]

--- Puts the cursor on a text, and gives its row and byte column, from 0.
---@param text string
local function find(text)
  assert(vim.fn.search('\\V' .. text, 'cw') > 0, 'there is no ' .. text)
  local cursor = vim.api.nvim_win_get_cursor(0)
  return cursor[1] - 1, cursor[2]
end

---@param old string
---@param new string
local function replace(old, new)
  local row, column = find(old)
  vim.api.nvim_buf_set_text(buffer, row, column, row, column + #old, { new })
  return row, column
end

---@param method string
local function ask(method)
  local answer = assert(client:request_sync(method, vim.lsp.util.make_position_params(0, client.offset_encoding), 30000, buffer))
  return assert(answer.result, vim.inspect(answer.err))
end

local function clean() return #vim.diagnostic.get() == 0 end

local row, column = replace('wander', 'wnader')
await('a finding in unsaved text, at its column', function()
  local found = vim.diagnostic.get(buffer)[1]
  return found ~= nil and found.code == 'UnknownAction' and found.lnum == row and found.col == column and found.end_col == column + #'wnader'
end)
find('wnader')
vim.lsp.buf.code_action({ apply = true })
await('the quick fix', function() return clean() and vim.fn.getline(7) == '    - {name: 🦊é, act: {do: wander}} # roam' end)

find('flee_m}')
local hover = ask('textDocument/hover').contents.value
assert(hover:find('`10`') and hover:find('`12`'), hover)
assert(ask('textDocument/definition')[1].range.start.line == 2, 'the definition is not on line 3')
assert(#ask('textDocument/documentSymbol') == 2, 'the outline lacks the params or the tree')

vim.lsp.buf.rename('wary_m')
await('a rename across files', function()
  local renamed = vim.fn.getbufline(vim.fn.bufnr(species), 2)[1]
  return renamed == 'behavior: {program: vole, params: {wary_m: 12}}' and vim.fn.getline(6):find('self.wary_m}', 1, true) ~= nil
end)
vim.cmd('silent wall')

replace('self.wary_m}, {do: flee}]}', 'self.w ')
await('a syntax error', function() return (vim.diagnostic.get(buffer)[1] or {}).code == 'Syntax' end)
vim.api.nvim_win_set_cursor(0, { 6, #vim.fn.getline(6) - 1 })
local offered = vim.iter(ask('textDocument/completion').items):any(function(item) return item.label == 'self.wary_m' end)
assert(offered, 'the half-typed line is not completed')
replace('self.w ', 'self.wary_m}, {do: flee}]}')
await('the findings go', clean)

client:stop()
await('the server exit', function() return vim.lsp.get_client_by_id(client.id) == nil end)
