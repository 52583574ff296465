#include "ui/tile/pack/pack_changes.h"

#include "core/base/tr.h"
#include "core/tile/pack/file_undo.h"
#include "ui/tile/tile_document.h"

namespace tw {

void reportPackChange(Workspace &workspace, const QString &summary, const Diagnostics &diagnostics,
                      const std::function<Diagnostics()> &undo)
{
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        if (auto *tile = qobject_cast<TileDocument *>(document.get()))
            tile->reloadArt(TileDocument::Reload::InBackground);
    }
    const QString noticeId = "packChange";
    workspace.notices().close(noticeId);
    if (!undo || !diagnostics.empty())
        workspace.report(summary, diagnostics);
    else
        workspace.announce(summary);
    if (!undo)
        return;
    const auto takeBack = [&workspace, undo] {
        const Diagnostics left = workspace.jobs().wait(Tr::tr("Undoing"), undo);
        reportPackChange(workspace, left.empty() ? Tr::tr("The files are as they were") : Tr::tr("Not all was undone"),
                         left);
    };
    workspace.notices().show({noticeId, Notice::Tone::Information, summary, {{Tr::tr("Undo This"), takeBack}}});
}

void changePackFiles(Workspace &workspace, const QString &title, const QStringList &paths,
                     const std::function<Diagnostics(Progress &)> &change, const std::function<QString(int)> &summary)
{
    const auto files = std::make_shared<FileUndo>();
    const Diagnostics diagnostics = workspace.jobs().wait(
        title, [&](Progress &progress) { return files->record(paths, [&] { return change(progress); }); });
    std::function<Diagnostics()> undo;
    if (files->changedCount() > 0)
        undo = [files] { return files->undo(); };
    reportPackChange(workspace, summary(files->changedCount()), diagnostics, undo);
}

} // namespace tw
