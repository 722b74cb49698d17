-- As much of Tabletop Simulator as the script touches. Each call goes to the test as a line of
-- hex fields, and the test answers with a line of Lua.
local scriptPath, menuItem = ...

local function ask(...)
  local fields = {}
  for index, field in ipairs({ ... }) do
    fields[index] = field:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)
  end
  io.write(table.concat(fields, ","), "\n"):flush()
  return load("return " .. io.read())()
end

local menu, pending = {}, {}

self = {
  addContextMenuItem = function(label, callback) menu[label] = callback end,
  getGMNotes = function() return ask("gm_notes") end,
}
JSON = { decode = function(text) return ask("decode", text) end }
Notes = { addNotebookTab = function(tab) ask("add_tab", tab.title, tab.body) end }
broadcastToAll = function(message) ask("broadcast", message) end
WebRequest = {
  custom = function(url, method, download, body, headers, callback)
    assert(download == true, "without download, the reply has no text")
    local reply = ask("request", method, url, headers["Content-Type"], body)
    reply.getResponseHeader = function(name) return reply.headers[name:lower()] end
    table.insert(pending, function() callback(reply) end)
  end,
}

dofile(scriptPath)
onLoad()
menu[menuItem]("White")
while #pending > 0 do table.remove(pending, 1)() end
