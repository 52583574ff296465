#include "ui/shell/export/export_preview.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/document/workspace.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <span>

namespace tw {
namespace {

constexpr qsizetype previewedTextBytes = 12'000;
constexpr qsizetype previewedPictureBytes = 32 << 20;
constexpr qint64 previewedPixels = 40'000'000;
constexpr int previewSide = 1200;
constexpr size_t previewedProblems = 20;

using PreviewFiles = std::vector<ExportPreview::File>;

/// Counts all that is written, and keeps the start.
class PreviewSink : public ByteSink {
public:
    explicit PreviewSink(qsizetype room) : m_room(room) {}

    Status write(QByteArrayView bytes) override
    {
        total += bytes.size();
        kept.append(bytes.first(std::min(bytes.size(), m_room - kept.size())));
        return {};
    }

    QByteArray kept;
    qint64 total = 0;

private:
    qsizetype m_room;
};

void readPreviewPicture(const QByteArray &bytes, ExportPreview::File &file)
{
    const Result<std::unique_ptr<ImageReader>> reader = openImage(bytes, file.name);
    if (!reader)
        return;
    file.pictureSize = (*reader)->info().size;
    if (qint64{file.pictureSize.width()} * file.pictureSize.height() > previewedPixels)
        return;
    file.picture = readPicture(**reader, file.name).value_or(QImage());
    if (std::max(file.picture.width(), file.picture.height()) > previewSide)
        file.picture = file.picture.scaled(previewSide, previewSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

Exporter exporterIntoMemory(const Document &document, const ExportFormat &format, ExportRequest request,
                            const std::shared_ptr<PreviewFiles> &files)
{
    const auto printed = std::make_shared<ExportPreview::File>();
    request.showPages = [printed](const QImage &first, int count) { *printed = {.picture = first, .pages = count}; };
    request.deliver = [files, printed, target = request.target](const QString &path,
                                                                const ContentWriter &content) -> Status {
        const bool isPicture = hasEnding(path, u".png");
        PreviewSink sink(isPicture ? previewedPictureBytes : previewedTextBytes);
        TW_TRY(content(sink));
        ExportPreview::File file{.name = QFileInfo(path).fileName(),
                                 .bytes = sink.total,
                                 .picture = printed->picture,
                                 .pages = printed->pages};
        if (isPicture)
            readPreviewPicture(sink.kept, file);
        else
            file.text = QString::fromUtf8(sink.kept) + (sink.total > sink.kept.size() ? "…" : "");
        files->insert(path == target ? files->begin() : files->end(), std::move(file));
        return {};
    };
    return document.exporter(format, request);
}

} // namespace

ExportPreview::ExportPreview(Document &document)
    : m_document(document),
      m_list(new QComboBox),
      m_pages(new QStackedWidget),
      m_text(new QPlainTextEdit),
      m_picture(plainLabel(Tr::tr("Making the preview…"))),
      m_problems(new QPlainTextEdit),
      m_job(document.workspace().jobs())
{
    m_list->setObjectName("previewFiles");
    m_list->setAccessibleName(Tr::tr("Files of the export"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(Tr::tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(codeFont());
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_picture->setObjectName("previewPicture");
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_problems->setObjectName("previewProblems");
    m_problems->setAccessibleName(Tr::tr("Problems"));
    m_problems->setReadOnly(true);
    m_problems->setTabChangesFocus(true);
    m_problems->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_problems->hide();
    m_pages->addWidget(m_picture);
    m_pages->addWidget(m_text);
    m_pages->setMinimumSize(460, 200);
    setMinimumHeight(380);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_problems);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ExportPreview::start);
    connect(m_list, &QComboBox::currentIndexChanged, this, &ExportPreview::showFile);
}

void ExportPreview::setChoice(const ExportChoice &choice)
{
    m_choice = choice;
    m_job.cancel();
    m_pause.start();
    // Greyed out until it is true again.
    m_pages->setEnabled(false);
    m_list->setEnabled(false);
}

void ExportPreview::start()
{
    Result<ExportRequest> request = m_choice.request();
    if (!request) {
        showResult({}, {request.error()});
        return;
    }
    const auto files = std::make_shared<PreviewFiles>();
    m_job.start(
        {}, exporterIntoMemory(m_document, *m_choice.format, *request, files),
        [this, files](const Diagnostics &found) { showResult(hasErrors(found) ? PreviewFiles() : *files, found); });
}

void ExportPreview::showResult(std::vector<File> files, const Diagnostics &diagnostics)
{
    QStringList lines;
    Diagnostics worstFirst = diagnostics;
    std::ranges::stable_sort(worstFirst, std::greater(), &Diagnostic::severity);
    for (const Diagnostic &each : std::span(worstFirst).first(std::min(worstFirst.size(), previewedProblems)))
        lines << capitalized(each.message());
    if (const auto more = static_cast<int>(diagnostics.size() - lines.size()); more > 0)
        lines << Tr::tr("And %n more.", nullptr, more);
    QPalette colors = palette();
    colors.setColor(QPalette::Text, hasErrors(diagnostics) ? errorColor(colors) : warningColor(colors));
    m_problems->setPalette(colors);
    m_problems->setPlainText(lines.join('\n'));
    m_problems->setVisible(!lines.isEmpty());
    layout()->activate();

    const QSignalBlocker quiet(m_list);
    const int shown = m_list->currentIndex();
    m_files = std::move(files);
    m_list->clear();
    for (const File &file : m_files) {
        QStringList facts{QLocale().formattedDataSize(file.bytes, 1, QLocale::DataSizeSIFormat)};
        if (file.pages > 0)
            facts = {Tr::tr("%n page(s)", nullptr, file.pages)};
        if (file.pictureSize.isValid())
            facts.prepend(QString("%1 × %2").arg(file.pictureSize.width()).arg(file.pictureSize.height()));
        m_list->addItem(QString("%1 (%2)").arg(file.name, facts.join(", ")));
    }
    m_list->setCurrentIndex(shown > 0 && shown < m_list->count() ? shown : 0);
    m_list->setEnabled(!m_files.empty());
    m_pages->setEnabled(true);
    showFile();
}

void ExportPreview::showFile()
{
    const File file = m_files.empty() ? File() : m_files[m_list->currentIndex()];
    m_text->setPlainText(file.text);
    m_pages->setCurrentWidget(file.text.isEmpty() ? static_cast<QWidget *>(m_picture) : m_text);
    if (file.picture.isNull()) {
        m_picture->setText(m_files.empty() ? Tr::tr("Nothing would be written.") : Tr::tr("Too large for a preview."));
        return;
    }
    const QSize room = (m_pages->size() - QSize(8, 8)) * devicePixelRatio();
    const int factor = std::min(room.width() / file.picture.width(), room.height() / file.picture.height());
    QPixmap shown =
        QPixmap::fromImage(factor >= 1 ? file.picture.scaled(file.picture.size() * factor)
                                       : file.picture.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(shown);
}

} // namespace tw
