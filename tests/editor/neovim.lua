-- Edits the game in the current folder as a writer would, and prints what the editor then has.
local seen = {}
local function wait(isDone) assert(vim.wait(60000, isDone, 20), "timed out") end
local function ask(method, params)
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[1].result
end

local ok, problem = pcall(function()
  vim.cmd("edit content/start.md")
  wait(function() return #vim.diagnostic.get(0) > 0 end)
  local mistake = vim.diagnostic.get(0)[1]
  seen.marked = vim.fn.getline(mistake.lnum + 1):sub(mistake.col + 1, mistake.end_col)

  vim.fn.search("coinz")
  local params = vim.lsp.util.make_range_params()
  params.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask("codeAction", params)[1].edit, "utf-16")
  wait(function() return #vim.diagnostic.get(0, { severity = 1 }) == 0 end)

  vim.fn.cursor(1, 1)
  vim.fn.search("coins")
  seen.hover = ask("hover", vim.lsp.util.make_position_params()).contents.value
  seen.offers = vim.tbl_map(function(item) return item.label end,
    ask("completion", vim.lsp.util.make_position_params()).items)
  params = vim.lsp.util.make_position_params()
  params.newName = "gold"
  vim.lsp.util.apply_workspace_edit(ask("rename", params), "utf-16")
  vim.cmd("silent wall")
end)
seen.problem = not ok and problem or nil
io.stdout:write(vim.json.encode(seen))
vim.cmd("qall!")
