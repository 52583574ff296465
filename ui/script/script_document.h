#pragma once

#include "core/base/text_file.h"
#include "core/script/script_program.h"
#include "ui/document/document_kind.h"

namespace tw {

/// A script's text, with LF line ends while it is edited and its own encoding and line ends when it is saved.
class ScriptDocument : public Document {
    Q_OBJECT

public:
    ScriptDocument(Workspace &workspace, const QString &path, TextFile file, QString dataFolder);
    static Result<std::shared_ptr<Document>> load(Workspace &workspace, const DocumentSource &source);

    [[nodiscard]] const QString &text() const { return m_text; }
    /// One undo step, which a run of typing joins.
    void setText(const QString &text, const QString &step = {});

    /// Empty if there is none.
    [[nodiscard]] QString dataFolder() const;
    /// What diagnostics call this script, even before it has a file.
    [[nodiscard]] QString scriptPath() const;
    /// Checks the script as it stands, with the unsaved text of the other open scripts; for any thread.
    [[nodiscard]] std::function<ScriptProgram()> programLoader() const;

    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;

signals:
    /// Comes before changed().
    void textReplaced(int position, int length, const QString &with);

private:
    class Replacement;

    void replace(int position, int length, const QString &with);

    TextFile m_file;
    QString m_text;
    QString m_givenDataFolder;
};

} // namespace tw
