#include "ui/shell/pages/help.h"

#include "core/base/files/file_io.h"
#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tw {
namespace {

constexpr int manualPictureWidth = 700;

/// Makes Qt's bare rendering of Markdown comfortable to read.
class ManualPage : public QTextBrowser {
public:
    ManualPage()
    {
        setOpenExternalLinks(true);
        document()->setDocumentMargin(18);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::restyle);
    }

protected:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant loaded = QTextBrowser::loadResource(type, name);
        QImage picture = type == QTextDocument::ImageResource ? QImage::fromData(loaded.toByteArray()) : QImage();
        if (picture.width() <= manualPictureWidth)
            return loaded;
        picture = picture.scaledToWidth(qRound(manualPictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

private:
    void restyle()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(16);
                format.setBottomMargin(6);
            } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setBackground(palette().window());
            }
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(1);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
    }
};

QUrl manualUrl(const QString &page)
{
    return {"qrc:/manual/" + page};
}

QString resourceText(const QString &file)
{
    return QString::fromUtf8(readFile(file).value_or(QByteArray()));
}

/// The README, then the pages in the order of its table.
QStringList manualFiles()
{
    QStringList files{":/manual/README.md"};
    const QString table = resourceText(files.first()).section("## Manual", 1);
    for (const QRegularExpressionMatch &link : QRegularExpression("docs/[\\w-]+\\.md").globalMatch(table))
        files << ":/manual/" + link.captured();
    return files;
}

QDialog *makeManual(QWidget *window)
{
    auto *dialog = new QDialog(window);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(Tr::tr("Tilewright Manual"));
    auto *contents = new QListWidget;
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setFixedWidth(220);
    contents->setWordWrap(true);
    for (const QString &file : manualFiles()) {
        const QString heading = resourceText(file).section('\n', 0, 0).mid(2);
        (new QListWidgetItem(heading, contents))->setData(Qt::UserRole, QUrl("qrc" + file));
    }
    auto *page = new ManualPage;
    page->setAccessibleName(dialog->windowTitle());
    QObject::connect(contents, &QListWidget::currentItemChanged, page,
                     [page](const QListWidgetItem *item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl &url) {
        const QSignalBlocker quiet(contents);
        for (int row = 0; row < contents->count(); ++row) {
            if (contents->item(row)->data(Qt::UserRole).toUrl().fileName() == url.fileName())
                contents->setCurrentRow(row);
        }
    });
    auto *layout = new QHBoxLayout(dialog);
    layout->addWidget(contents);
    layout->addWidget(page);
    dialog->resize(1020, 660);
    return dialog;
}

} // namespace

void showManual(QWidget *window, const QString &page)
{
    auto *dialog = window->findChild<QDialog *>("manual");
    if (dialog == nullptr)
        dialog = makeManual(window);
    dialog->findChild<QTextBrowser *>()->setSource(manualUrl(page));
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void showAbout(QWidget *window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("About Tilewright"));
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon("tilewright").pixmap(QSize(64, 64), dialog.devicePixelRatio()));
    auto *heading = new QHBoxLayout;
    heading->addWidget(logo);
    heading->addWidget(plainLabel(Tr::tr("Tilewright %1, running on Qt %2").arg(TILEWRIGHT_VERSION, qVersion()) + '\n' +
                                  Tr::tr("Paint levels, order boards and arrange tiles for 2D games.")),
                       1);
    auto *licences = new ManualPage;
    licences->setAccessibleName(Tr::tr("Licences"));
    licences->setSource(manualUrl("docs/licences.md"));
    licences->append('\n' + resourceText(":/manual/LICENSE"));
    licences->moveCursor(QTextCursor::Start);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::accept);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addLayout(heading);
    layout->addWidget(licences);
    layout->addWidget(buttons);
    dialog.resize(640, 520);
    dialog.exec();
}

} // namespace tw
