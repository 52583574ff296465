#include "ui/script/script_kind.h"

#include "core/base/tr.h"
#include "ui/script/script_editor.h"
#include "ui/tile/tile_dialogs.h"

namespace tw {

DocumentKind scriptKind()
{
    return {
        .id = "script",
        .menu = Tr::tr("&Script"),
        .icon = "script",
        .filterName = Tr::tr("Scripts"),
        .endings = {scriptFileEnding.toString()},
        .isText = true,
        .load = ScriptDocument::load,
        .createEditor = [](const std::shared_ptr<Document> &document) -> Editor * {
            return new ScriptEditor(std::static_pointer_cast<ScriptDocument>(document));
        },
        .newText = Tr::tr("New Script"),
        .createNew = [](Workspace &workspace, QWidget * /*window*/) -> std::shared_ptr<Document> {
            const TextFile starter{"set_type = tile script\r\n\r\nsave_tile\r\nbuild_tile\r\n"};
            return std::make_shared<ScriptDocument>(workspace, QString(), starter, lastDataFolder());
        },
    };
}

} // namespace tw
