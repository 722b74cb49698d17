-- Robowright for Tabletop Simulator. Paste this into an object's script, then right-click the object.

local SERVICE = "http://127.0.0.1:8000"
local RULESET = "gurps3e/v1"
local REQUEST = [=[ {} ]=] -- What to generate, as JSON.

-- Tabletop Simulator reads brackets as formatting, be they a name's [b] or a trait's [20].
local function plain(text)
  return (text:gsub("%[", "("):gsub("%]", ")"))
end

local function fail(message)
  broadcastToAll("Robowright: " .. plain(message), { r = 1, g = 0.5, b = 0.5 })
end

local function post(operation, body, onSuccess)
  local url = SERVICE .. "/rulesets/" .. RULESET .. "/" .. operation
  WebRequest.custom(url, "POST", true, body, { ["Content-Type"] = "application/json" }, function(reply)
    if reply.is_error then
      fail("can't reach " .. SERVICE .. " (" .. reply.error .. "). Is the service running?")
    elseif reply.response_code == 200 then
      onSuccess(reply.text)
    elseif reply.getResponseHeader("Content-Type") == "application/problem+json" then
      fail(JSON.decode(reply.text).detail)
    else
      fail("HTTP " .. reply.response_code .. " from " .. url)
    end
  end)
end

-- Cut out as text, since Lua can't tell [] from {}: decoded and encoded again, a design may change.
local function firstDesign(json)
  local _, start = json:find('"design":{', 1, true)
  if not start then return nil end
  local depth, quoted, escaped = 0, false, false
  for at = start, #json do
    local character = json:sub(at, at)
    if escaped then escaped = false
    elseif character == "\\" then escaped = true
    elseif character == '"' then quoted = not quoted
    elseif character == "{" and not quoted then depth = depth + 1
    elseif character == "}" and not quoted then depth = depth - 1
    end
    if depth == 0 then return json:sub(start, at) end
  end
end

local function show(design)
  post("export/text", design, function(text)
    local statBlock = plain(text)
    local name = statBlock:sub(1, statBlock:find("\n", 1, true) - 1)
    Notes.addNotebookTab({ title = name, body = statBlock })
    broadcastToAll(name .. " is in the notebook.", { r = 1, g = 1, b = 1 })
  end)
end

local function generate()
  post("generate", REQUEST, function(json)
    local design = firstDesign(json)
    if design then show(design) else fail("no legal robot fits the request.") end
  end)
end

function onLoad()
  self.addContextMenuItem("Generate robot", generate)
  self.addContextMenuItem("Build from GM notes", function() show(self.getGMNotes()) end)
end
