#include "ui/script/script_document.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "ui/document/workspace.h"

#include <algorithm>

namespace tw {

class ScriptDocument::Replacement : public QUndoCommand {
public:
    Replacement(ScriptDocument &document, const QString &step, int position, QString removed, QString inserted)
        : QUndoCommand(step.isEmpty() ? Tr::tr("Typing") : step),
          m_document(document),
          m_isTyping(step.isEmpty()),
          m_position(position),
          m_removed(std::move(removed)),
          m_inserted(std::move(inserted))
    {
    }

    void undo() override { m_document.replace(m_position, static_cast<int>(m_inserted.size()), m_removed); }
    void redo() override { m_document.replace(m_position, static_cast<int>(m_removed.size()), m_inserted); }
    [[nodiscard]] int id() const override { return m_isTyping ? typingId : -1; }

    /// Typing on, or rubbing out further, within one line.
    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = static_cast<const Replacement &>(*other);
        if (next.m_inserted.size() + next.m_removed.size() != 1 || next.m_inserted == u"\n" || next.m_removed == u"\n")
            return false;
        if (next.m_removed.isEmpty() && next.m_position == m_position + m_inserted.size()) {
            m_inserted += next.m_inserted;
            return true;
        }
        if (!m_inserted.isEmpty() || !next.m_inserted.isEmpty() || next.m_position + 1 != m_position)
            return false;
        m_position = next.m_position;
        m_removed.prepend(next.m_removed);
        return true;
    }

private:
    static constexpr int typingId = 2;

    ScriptDocument &m_document;
    bool m_isTyping;
    int m_position;
    QString m_removed;
    QString m_inserted;
};

ScriptDocument::ScriptDocument(Workspace &workspace, const QString &path, TextFile file, QString dataFolder)
    : Document(workspace, "script", path),
      m_file(std::move(file)),
      m_text(withLfLineEnds(m_file.text)),
      m_givenDataFolder(std::move(dataFolder))
{
}

Result<std::shared_ptr<Document>> ScriptDocument::load(Workspace &workspace, const DocumentSource &source)
{
    const Result<TextFile> file = decodeLegacyText(source.bytes, source.path);
    TW_TRY(file);
    return std::make_shared<ScriptDocument>(workspace, source.path, *file, source.state.value("dataFolder").toString());
}

void ScriptDocument::setText(const QString &text, const QString &step)
{
    if (text == m_text)
        return;
    const auto [oldFrom, newFrom] = std::mismatch(m_text.cbegin(), m_text.cend(), text.cbegin(), text.cend());
    const auto [oldTo, newTo] = std::mismatch(m_text.crbegin(), std::make_reverse_iterator(oldFrom), text.crbegin(),
                                              std::make_reverse_iterator(newFrom));
    undoStack().push(new Replacement(*this, step, static_cast<int>(oldFrom - m_text.cbegin()),
                                     QString(oldFrom, oldTo.base() - oldFrom),
                                     QString(newFrom, newTo.base() - newFrom)));
}

void ScriptDocument::replace(int position, int length, const QString &with)
{
    m_text.replace(position, length, with);
    emit textReplaced(position, length, with);
    emit changed({});
}

QString ScriptDocument::dataFolder() const
{
    const QString found = isUntitled() ? QString() : dataFolderOfScript(path());
    return found.isEmpty() ? m_givenDataFolder : found;
}

QString ScriptDocument::scriptPath() const
{
    return isUntitled() ? canonicalPath(suggestedPath()) : path();
}

std::function<ScriptProgram()> ScriptDocument::programLoader() const
{
    ScriptTexts texts;
    for (const std::shared_ptr<Document> &open : workspace().documents()) {
        if (const auto *script = qobject_cast<const ScriptDocument *>(open.get());
            script != nullptr && !script->isUntitled())
            texts.insert(script->path(), script->text());
    }
    texts.insert(scriptPath(), m_text);
    return [texts, folder = dataFolder(), path = scriptPath()] { return loadScriptFile(folder, path, texts); };
}

Encoder ScriptDocument::snapshot(const QString & /*path*/) const
{
    return [file = m_file, text = m_text]() -> Result<QByteArray> { return encodeEdited(file, text); };
}

Status ScriptDocument::reload(const QByteArray &bytes)
{
    const Result<TextFile> file = decodeLegacyText(bytes, path());
    TW_TRY(file);
    m_file = *file;
    setText(withLfLineEnds(m_file.text), Tr::tr("Reload"));
    return {};
}

std::vector<FileType> ScriptDocument::saveTypes() const
{
    return {{Tr::tr("Script"), "script.txt"}};
}

QString ScriptDocument::suggestedPath() const
{
    return joinPath(m_givenDataFolder.isEmpty() ? QString() : scriptsFolder(m_givenDataFolder),
                    Document::suggestedPath());
}

QVariantMap ScriptDocument::recoveryState() const
{
    return {{"dataFolder", m_givenDataFolder}};
}

QStringList ScriptDocument::dependencies() const
{
    const QString folder = dataFolder();
    if (folder.isEmpty())
        return {};
    QStringList paths = listFiles(scriptsFolder(folder), Depth::Flat, scriptFileEnding);
    paths.removeAll(path());
    return paths << scriptsFolder(folder);
}

void ScriptDocument::dependenciesChanged(const QStringList & /*paths*/)
{
    emit changed({});
}

} // namespace tw
