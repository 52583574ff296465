#include "ui/shell/pages/text_repair.h"

#include "core/base/files/file_io.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/document/notice.h"

#include <QDialog>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QVBoxLayout>

namespace tw {
namespace {

std::optional<QString> askCorrection(QWidget *window, const QString &text, const Diagnostic &trouble)
{
    QDialog dialog(window);
    auto *edit = new QPlainTextEdit(text);
    edit->setAccessibleName(QFileInfo(trouble.file).fileName());
    edit->setFont(codeFont());
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setMinimumSize(720, 400);
    if (const QTextBlock line = edit->document()->findBlockByNumber(trouble.line - 1); line.isValid()) {
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        QColor tint = errorColor(edit->palette());
        tint.setAlpha(50);
        mark.format.setBackground(tint);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        edit->setExtraSelections({mark});
        edit->setTextCursor(mark.cursor);
    }
    auto *layout = new QVBoxLayout;
    layout->addWidget(plainLabel(describe(trouble)));
    layout->addWidget(edit, 1);
    if (!runDialog(dialog, Tr::tr("Edit as Text"), layout, Tr::tr("Save")))
        return {};
    return exactText(*edit->document());
}

} // namespace

void repairText(QWidget *window, const Diagnostic &mistake)
{
    Result<TextFile> known = readLegacyTextFile(mistake.file);
    if (!known)
        return;
    std::optional<QString> text = withLfLineEnds(known->text);
    for (Diagnostic trouble = mistake; (text = askCorrection(window, *text, trouble));) {
        if (const Result<TextFile> now = readLegacyTextFile(mistake.file); now && now->text != known->text) {
            trouble = warning(mistake.file,
                              Tr::tr("%1 was changed by another program.").arg(QFileInfo(mistake.file).fileName()) +
                                  ' ' + Tr::tr("Replacing it loses that change."));
            known = now;
        } else if (const Status written = writeFile(mistake.file, encodeEdited(*known, *text)); !written) {
            trouble = written.error();
        } else {
            return;
        }
    }
}

} // namespace tw
