#pragma once

#include "core/script/completion.h"
#include "ui/script/script_document.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace tw {

/// Edits a ScriptDocument, with line numbers, colours, completion and underlined mistakes. Undo is the document's.
class ScriptTextEdit : public QPlainTextEdit {
public:
    explicit ScriptTextEdit(ScriptDocument &script);

    void setVocabulary(ScriptVocabulary vocabulary) { m_vocabulary = std::move(vocabulary); }
    /// Those of this script.
    void showMistakes(const Diagnostics &mistakes);
    /// The first mistake on the cursor's line.
    [[nodiscard]] QString mistakeAtCursor() const;
    void goToLine(int line);
    /// On a line of its own, at or below the cursor.
    void insertLine(const QString &line);
    void complete();
    void toggleComment();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] QString editedText() const;
    void followDocument(int position, int length, const QString &with);
    void acceptCompletion(const QString &choice);
    void layOutGutter();
    void paintGutter();

    ScriptDocument &m_script;
    QWidget *m_gutter;
    QSyntaxHighlighter *m_highlighter;
    QStringListModel *m_choices;
    QCompleter *m_completer;
    ScriptVocabulary m_vocabulary;
    qsizetype m_typedLength = 0;
    QHash<int, Diagnostic> m_mistakes;
    bool m_syncing = false;
};

} // namespace tw
