-- Uses the language server by Neovim's own keys, in an empty folder. .ci/editors runs it.
local function keys(typed)
  vim.api.nvim_feedkeys(vim.keycode(typed), "mtx", false)
end

local function text(name)
  return table.concat(vim.api.nvim_buf_get_lines(name and vim.fn.bufnr(name) or 0, 0, -1, false), "\n")
end

local function marks()
  return table.concat(vim.tbl_map(function(d)
    return d.code .. " " .. vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col)
  end, vim.diagnostic.get(0)), ", ")
end

-- The minute only keeps a failure from hanging.
local function await(read, pattern)
  assert(vim.wait(60000, function() return read():find(pattern) end, 1), ("no %q in %q"):format(pattern, read()))
end

vim.fn.writefile({ "node(1..3). edge(1,2). edge(2,3). edge(3,1). edge(1,2,far).", "%! expect: an answer" }, "graph.lp")
vim.fn.writefile({
  "%! with: graph.lp",
  "%! means paint(N,C): {N} is {C}",
  "{ paint(N,1..2) } = 1 :- node(N).",
  "%* 色 😀 *% :- egde(N,M), paint(N,C), paint(M,C).",
}, "colour.lp")
vim.cmd("set noshowmode shortmess+=sS | filetype on | edit colour.lp")

await(marks, "^misspelt egde%(N,M%)$")
vim.ui.select = function(items, _, choose) choose(items[1]) end
keys("/egde<CR>gra")
await(text, "😀 %*%% :%- edge%(N,M%)")
await(marks, "^$")

keys("olone(X) :- not node(X).<Esc>")
await(marks, "^unsafe X$")
keys("dd")
await(marks, "^$")

keys("gg/edge<CR>grr")
await(function() return tostring(#vim.fn.getqflist()) end, "^4$")
vim.cmd("cclose")

keys("gg/edge<CR><C-]>")
await(vim.fn.bufname, "graph.lp$")
vim.ui.input = function(_, confirm) confirm("arc") end
keys("grn")
await(text, "arc%(1,2%). arc%(2,3%). arc%(3,1%). edge%(1,2,far%)")
await(function() return text("colour.lp") end, "😀 %*%% :%- arc%(N,M%)")
assert(vim.fn.readfile("graph.lp")[1]:find("edge(1,2)", 1, true), "the file has been written")

-- A request also makes Neovim send the edits of its buffer at once.
local encoding = vim.fn.bufnr("colour.lp")
local outline = vim.lsp.buf_request_sync(encoding, "textDocument/documentSymbol", { textDocument = { uri = vim.uri_from_bufnr(encoding) } }, 60000)
assert(outline[1].result[1].name == "paint/2")

vim.cmd("Asp test")
await(text, "1 failed")
vim.cmd("close")
await(marks, "^expectation %%! expect: an answer$")

vim.cmd("buffer colour.lp | Asp solve")
await(text, "UNSATISFIABLE")
vim.cmd("close")

vim.cmd("Asp explain")
await(text, "cannot hold together")
vim.cmd("close")
await(marks, "conflict :%- arc")

keys("3G0wK")
await(function()
  local tooltip = vim.b.lsp_floating_preview
  return tooltip and text(vim.api.nvim_win_get_buf(tooltip)) or ""
end, "N is C.*3 ground instances")
print("Neovim: ok")
