#include "ui/common/dialogs.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace tw {
namespace {

QStringList choose(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    setSetting("lastFolder", QFileInfo(dialog.selectedFiles().constFirst()).absolutePath());
    return dialog.selectedFiles();
}

QString firstExtension(const QString &filter)
{
    return filter.section("(*.", -1).section(' ', 0, 0).section(')', 0, 0);
}

QStringList askExisting(QWidget *parent, const QString &title, const QStringList &filters, const QString &start,
                        QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title, startingPoint(start));
    dialog.setFileMode(mode);
    if (mode == QFileDialog::Directory)
        dialog.setOption(QFileDialog::ShowDirsOnly);
    else
        dialog.setNameFilters(filters + QStringList{fileFilter(Tr::tr("All files"), {"*"})});
    return choose(dialog);
}

} // namespace

int ask(QWidget *parent, const QString &question, const QString &explanation, const QStringList &answers)
{
    QMessageBox box(parent);
    box.setWindowTitle("Tilewright");
    box.setIcon(QMessageBox::Question);
    // One text, since the informative one ignores the format in Qt 6.4.
    box.setTextFormat(Qt::PlainText);
    box.setText(explanation.isEmpty() ? question : question + "\n\n" + explanation);
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers)
        buttons << box.addButton(plainCaption(answer), QMessageBox::AcceptRole);
    box.setEscapeButton(box.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole));
    box.setDefaultButton(qobject_cast<QPushButton *>(buttons.value(0)));
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

QString fileFilter(const QString &name, const QStringList &patterns)
{
    return name + " (" + patterns.join(' ') + ')';
}

QString startingPoint(const QString &start)
{
    if (QDir::isAbsolutePath(start))
        return start;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString last = setting("lastFolder", documents).toString();
    return joinPath(QFileInfo(last).isDir() ? last : QDir::homePath(), start);
}

QString askOpenPath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start)
{
    return askExisting(parent, title, filters, start, QFileDialog::ExistingFile).value(0);
}

QStringList askOpenPaths(QWidget *parent, const QString &title, const QStringList &filters, const QString &start)
{
    return askExisting(parent, title, filters, start, QFileDialog::ExistingFiles);
}

QString askFolder(QWidget *parent, const QString &title, const QString &start)
{
    return askExisting(parent, title, {}, start, QFileDialog::Directory).value(0);
}

QString askSavePath(QWidget *parent, const QString &title, const QStringList &filters, const QString &start)
{
    QFileDialog dialog(parent, title, startingPoint(start));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    for (const QString &filter : filters) {
        if (hasEnding(start, QString('.' + firstExtension(filter)))) {
            dialog.selectNameFilter(filter);
            break;
        }
    }
    const auto followFilter = [&dialog](const QString &filter) { dialog.setDefaultSuffix(firstExtension(filter)); };
    followFilter(dialog.selectedNameFilter());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    return choose(dialog).value(0);
}

bool runDialog(QDialog &dialog, const QString &title, QLayout *content, const QString &acceptLabel)
{
    dialog.setWindowTitle(title);
    auto *buttons = new QDialogButtonBox;
    QPushButton *accept = buttons->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    accept->setObjectName("accept");
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addLayout(content);
    layout->addWidget(buttons);
    // Room for the title between the window's buttons.
    layout->addStrut(dialog.fontMetrics().horizontalAdvance(title) * 5 / 4 + 140);
    if (auto *firstNumber = dialog.findChild<QAbstractSpinBox *>())
        firstNumber->selectAll();
    return dialog.exec() == QDialog::Accepted;
}

QPushButton &acceptButtonOf(const QDialog &dialog)
{
    return *dialog.findChild<QPushButton *>("accept");
}

} // namespace tw
