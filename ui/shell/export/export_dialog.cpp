#include "ui/shell/export/export_dialog.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/shell/export/export_preview.h"
#include "ui/shell/export/option_fields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tw {
namespace {

class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget *window, Document &document, const ExportChoice &last)
        : QDialog(window),
          m_document(document),
          m_formats(document.exportFormats()),
          m_format(last.format),
          m_agreedTarget(last.target),
          m_preview(new ExportPreview(document))
    {
        for (const ExportFormat *format : m_formats)
            m_formatBox->addItem(format->name(), format->id);
        m_formatBox->setObjectName("format");
        m_formatBox->setCurrentIndex(m_formatBox->findData(m_format->id));
        m_target->setObjectName("target");
        m_target->setAccessibleName(Tr::tr("File to write"));
        setTarget(last.target.isEmpty() ? defaultExportTarget(document, *m_format) : last.target);
        m_options->setRows(optionRows(), last.keys);
        connect(m_formatBox, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
        connect(m_target, &QLineEdit::textChanged, this, &ExportDialog::preview);
        connect(m_options, &OptionFields::edited, this, &ExportDialog::preview);
        preview();
    }

    QLayout *makeContent()
    {
        auto *formatRow = new QFormLayout;
        formatRow->addRow(Tr::tr("&Format"), m_formatBox);
        auto *left = new QVBoxLayout;
        left->addStrut(280);
        left->addLayout(formatRow);
        left->addWidget(m_options);
        left->addStretch();
        auto *columns = new QHBoxLayout;
        columns->setSpacing(16);
        columns->addLayout(left);
        columns->addWidget(m_preview, 1);

        auto *browse = new QPushButton(Tr::tr("&Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
        auto *label = new QLabel(Tr::tr("&Write to"));
        label->setBuddy(m_target);
        auto *targetRow = new QHBoxLayout;
        targetRow->addWidget(label);
        targetRow->addWidget(m_target, 1);
        targetRow->addWidget(browse);
        auto *content = new QVBoxLayout;
        content->addLayout(columns, 1);
        content->addLayout(targetRow);
        return content;
    }

    [[nodiscard]] ExportChoice choice() const
    {
        const QString usual = defaultExportTarget(m_document, *m_format);
        const QString typed = QDir::fromNativeSeparators(m_target->text().trimmed());
        QString target = QFileInfo(usual).dir().absoluteFilePath(typed);
        if (typed.isEmpty() || isFolderTarget(target))
            target = joinPath(target, QFileInfo(usual).fileName());
        else if (QFileInfo(target).suffix().isEmpty())
            target += '.' + m_format->extension;
        return {m_format, QDir::cleanPath(target), m_options->keys()};
    }

    void accept() override
    {
        const ExportChoice chosen = choice();
        // The preview says what is wrong with it.
        if (!chosen.request())
            return;
        if (chosen.target != m_agreedTarget && QFileInfo::exists(chosen.target) &&
            ask(this, Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(chosen.target).fileName()), {},
                {Tr::tr("Replace")}) != 0)
            return;
        QDialog::accept();
    }

private:
    [[nodiscard]] ExportOptionRows optionRows() const
    {
        ExportOptionRows rows = m_format->optionRows();
        // One level has no others to share with.
        std::erase_if(rows, [](const ExportOption *row) { return row->key == "shared_tiles"; });
        return rows;
    }

    void setTarget(const QString &path) { m_target->setText(QDir::toNativeSeparators(path)); }

    void followFormat(int index)
    {
        const ExportChoice before = choice();
        m_format = m_formats[index];
        const QString renamed =
            joinPath(QFileInfo(before.target).path(), documentStem(before.target)) + '.' + m_format->extension;
        const bool keepsName = before.target != defaultExportTarget(m_document, *before.format) &&
                               checkNotAnInput(renamed, m_document.dependencies() << m_document.path());
        setTarget(keepsName ? renamed : defaultExportTarget(m_document, *m_format));
        m_options->setRows(optionRows(), before.keys);
        preview();
    }

    void browse()
    {
        const QString path = askSavePath(this, windowTitle(),
                                         {fileFilter(m_format->name(), {"*." + m_format->extension})}, choice().target);
        if (!path.isEmpty())
            setTarget(m_agreedTarget = path);
    }

    void preview() { m_preview->setChoice(choice()); }

    Document &m_document;
    ExportFormats m_formats;
    const ExportFormat *m_format;
    QString m_agreedTarget; ///< May be replaced without asking.
    QComboBox *m_formatBox = new QComboBox;
    OptionFields *m_options = new OptionFields;
    QLineEdit *m_target = new QLineEdit;
    ExportPreview *m_preview;
};

} // namespace

QString defaultExportTarget(const Document &document, const ExportFormat &format)
{
    const QString path = startingPoint(document.isUntitled() ? document.suggestedPath() : document.path());
    const QString stem = joinPath(QFileInfo(path).path(), documentStem(path));
    const QString plain = stem + '.' + format.extension;
    return checkNotAnInput(plain, document.dependencies() << path) ? plain : stem + "-export." + format.extension;
}

std::optional<ExportChoice> askExport(QWidget *window, Document &document, const ExportChoice &last)
{
    ExportDialog dialog(window, document, last);
    if (!runDialog(dialog, Tr::tr("Export %1").arg(document.title()), dialog.makeContent(), Tr::tr("Export")))
        return std::nullopt;
    return dialog.choice();
}

} // namespace tw
