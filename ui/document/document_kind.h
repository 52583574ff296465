#pragma once

#include "ui/common/actions.h"
#include "ui/document/document.h"

class QWidget;

namespace tw {

class Editor;

/// What a document is made from: a file's bytes, or a recovery copy's.
struct DocumentSource {
    QString path; ///< Empty for a recovered untitled document.
    QByteArray bytes;
    QVariantMap state; ///< From Document::recoveryState(); empty for a file.
    /// Recovered companions that were modified or untitled. Use these instead of looking for them.
    std::vector<std::shared_ptr<Document>> companions;
};

/// A command that needs no open document, such as exporting a folder.
struct GlobalCommand {
    ActionSpec spec;
    std::function<void(Workspace &, QWidget *window)> run;
};

/// All that the shell knows about a kind of document.
struct DocumentKind {
    QString id;   ///< Stored in settings and recovery copies, so it never changes.
    QString menu; ///< Its menu's title, such as "&Level".
    QString icon;
    QString filterName;         ///< In the Open dialog, such as "Levels".
    QStringList endings;        ///< Such as ".tile.txt". The kind with the longest match opens a file.
    bool isText = false;        ///< Whether the limit on text files applies.
    bool opensAnything = false; ///< Gets the files that no kind's ending matches.

    /// Slow decoding belongs in Jobs::wait().
    std::function<Result<std::shared_ptr<Document>>(Workspace &, const DocumentSource &)> load;
    /// If set, asking for this kind with a file of another ending makes a document from that file, as a board from an
    /// image.
    std::function<Result<std::shared_ptr<Document>>(Workspace &, const QString &path)> derive;
    /// Not set for a kind that is only ever a companion.
    std::function<Editor *(const std::shared_ptr<Document> &)> createEditor;

    QString newText; ///< Such as "New Level…", for the File menu and the welcome page.
    QList<QKeySequence> newKeys;
    /// Makes an untitled document, perhaps after a dialog; null if that is cancelled.
    std::function<std::shared_ptr<Document>(Workspace &, QWidget *window)> createNew;

    std::vector<GlobalCommand> commands;
};

} // namespace tw
