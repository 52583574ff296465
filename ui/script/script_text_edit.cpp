#include "ui/script/script_text_edit.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/script/script_highlighter.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

#include <algorithm>

namespace tw {

ScriptTextEdit::ScriptTextEdit(ScriptDocument &script)
    : m_script(script),
      m_gutter(new QWidget(this)),
      m_highlighter(new ScriptHighlighter(document())),
      m_choices(new QStringListModel(this)),
      m_completer(new QCompleter(m_choices, this))
{
    setAccessibleName(Tr::tr("Script"));
    setFont(codeFont());
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setPlainText(script.text());
    m_gutter->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    m_completer->popup()->setFont(font());
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &ScriptTextEdit::acceptCompletion);
    connect(&script, &ScriptDocument::textReplaced, this, &ScriptTextEdit::followDocument);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptTextEdit::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
    // Colouring also signals a change, and Qt's copy of an unusual character may differ, so only real edits count.
    connect(this, &QPlainTextEdit::textChanged, this, [this, seen = editedText()]() mutable {
        const QString before = std::exchange(seen, editedText());
        if (before == seen || m_syncing)
            return;
        const QScopedValueRollback syncing(m_syncing, true);
        m_script.setText(seen);
    });
}

QString ScriptTextEdit::editedText() const
{
    return exactText(*document());
}

void ScriptTextEdit::followDocument(int position, int length, const QString &with)
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    m_completer->popup()->hide();
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.setPosition(position + length, QTextCursor::KeepAnchor);
    cursor.insertText(with);
    setTextCursor(cursor);
}

void ScriptTextEdit::showMistakes(const Diagnostics &mistakes)
{
    m_mistakes.clear();
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Diagnostic &mistake : mistakes) {
        const QTextBlock block = document()->findBlockByNumber(mistake.line - 1);
        if (!block.isValid() || m_mistakes.contains(mistake.line))
            continue;
        m_mistakes.insert(mistake.line, mistake);
        QTextEdit::ExtraSelection underline{QTextCursor(block), {}};
        underline.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(mistake.severity == Severity::Error ? errorColor(palette())
                                                                               : warningColor(palette()));
        underlines << underline;
    }
    setExtraSelections(underlines);
    m_gutter->update();
}

QString ScriptTextEdit::mistakeAtCursor() const
{
    return capitalized(m_mistakes.value(textCursor().blockNumber() + 1).message());
}

void ScriptTextEdit::goToLine(int line)
{
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
        setTextCursor(QTextCursor(block));
    setFocus();
}

void ScriptTextEdit::insertLine(const QString &line)
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.insertText(cursor.block().text().isEmpty() ? line : '\n' + line);
    setTextCursor(cursor);
    setFocus();
}

void ScriptTextEdit::toggleComment()
{
    QTextCursor cursor = textCursor();
    const int last = std::max(cursor.selectionEnd() - 1, cursor.selectionStart());
    std::vector<QTextBlock> blocks;
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block.isValid() && block.position() <= last;
         block = block.next()) {
        if (!block.text().trimmed().isEmpty())
            blocks.push_back(block);
    }
    const bool commented =
        std::ranges::all_of(blocks, [](const QTextBlock &block) { return block.text().trimmed().startsWith(u"//"); });
    cursor.beginEditBlock();
    for (const QTextBlock &block : blocks) {
        const int start = commented ? static_cast<int>(block.text().indexOf(u"//")) : 0;
        cursor.setPosition(block.position() + start);
        if (commented)
            cursor.setPosition(cursor.position() + (block.text().mid(start, 3) == u"// " ? 3 : 2),
                               QTextCursor::KeepAnchor);
        cursor.insertText(commented ? "" : "// ");
    }
    cursor.endEditBlock();
}

void ScriptTextEdit::complete()
{
    const Completion completion =
        completeScriptLine(textCursor().block().text().left(textCursor().positionInBlock()), m_vocabulary);
    QAbstractItemView *popup = m_completer->popup();
    if (completion.choices.isEmpty()) {
        popup->hide();
        return;
    }
    m_typedLength = completion.typed.size();
    m_choices->setStringList(completion.choices);
    QRect anchor = cursorRect()
                       .translated(viewport()->pos())
                       .translated(-fontMetrics().horizontalAdvance(completion.typed) - 4, 0);
    anchor.setWidth(std::max(popup->sizeHintForColumn(0), 200) + popup->verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(anchor);
    popup->setCurrentIndex(popup->model()->index(0, 0));
}

void ScriptTextEdit::acceptCompletion(const QString &choice)
{
    QTextCursor cursor = textCursor();
    const int start = cursor.position() - static_cast<int>(m_typedLength);
    const QString line = cursor.block().text();
    // A choice that closes a quoted text stands for the rest of it too.
    if (line.left(cursor.positionInBlock()).count('"') % 2 == 1 && line.count('"') % 2 == 0)
        cursor.setPosition(cursor.block().position() + static_cast<int>(line.indexOf('"', cursor.positionInBlock())) +
                           1);
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    cursor.insertText(choice);
    setTextCursor(cursor);
    QMetaObject::invokeMethod(this, &ScriptTextEdit::complete, Qt::QueuedConnection);
}

bool ScriptTextEdit::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<const QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return false;
    } else if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
    }
    return QPlainTextEdit::event(event);
}

void ScriptTextEdit::keyPressEvent(QKeyEvent *event)
{
    const bool choosing = m_completer->popup()->isVisible();
    constexpr std::array popupKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Escape};
    if (choosing && std::ranges::count(popupKeys, event->key()) > 0) {
        event->ignore();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint();
    if ((typed || choosing) && !textCursor().block().text().trimmed().isEmpty() && !textCursor().hasSelection())
        complete();
    else
        m_completer->popup()->hide();
}

void ScriptTextEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void ScriptTextEdit::layOutGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 18;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

bool ScriptTextEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void ScriptTextEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        const int line = block.blockNumber() + 1;
        painter.setPen(m_mistakes.contains(line) ? errorColor(palette()) : mutedColor(palette()));
        painter.drawText(QRectF(0, top, m_gutter->width() - 8, fontMetrics().height()), Qt::AlignRight,
                         QString::number(line));
    }
}

} // namespace tw
