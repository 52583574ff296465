#include "ui/project/project_kind.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "ui/project/document/project_document.h"
#include "ui/project/world/world_editor.h"

namespace tw {
namespace {

Result<std::shared_ptr<Document>> loadProjectDocument(Workspace &workspace, const DocumentSource &source)
{
    const Result<TextFile> file = decodeText(source.bytes, source.path);
    TW_TRY(file);
    Diagnostics warnings;
    const Result<Project> project = parseProject(file->text, source.path, warnings);
    TW_TRY(project);
    return std::make_shared<ProjectDocument>(workspace, *project, warnings);
}

} // namespace

DocumentKind projectKind()
{
    return {
        .id = ProjectDocument::kindId,
        .menu = Tr::tr("&World"),
        .icon = "world",
        .filterName = Tr::tr("Projects"),
        .endings = {projectFileName.toString()},
        .isText = true,
        .load = loadProjectDocument,
        .createEditor =
            [](const std::shared_ptr<Document> &document) {
                return new WorldEditor(std::static_pointer_cast<ProjectDocument>(document));
            },
    };
}

} // namespace tw
