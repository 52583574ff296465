function love.conf(settings)
  settings.window.title, settings.window.width, settings.window.height = "Meadow", 1280, 672
  settings.modules.audio = false
end
