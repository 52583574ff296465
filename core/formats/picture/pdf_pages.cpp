#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/picture/marks.h"
#include "core/formats/picture/printable.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

// Lengths are in millimetres.
constexpr double inchMm = 25.4;
constexpr double pageMargin = 10;
constexpr double cutMarkLength = 5;
constexpr double cutMarkGap = 1;
constexpr double thinLine = 0.15;
constexpr double captionHeight = 2.2;
constexpr int pdfResolution = 1200;
constexpr double pictureDotsPerMm = 300 / inchMm;
constexpr int mostPdfPages = 1000;

/// How the picture is cut up.
struct PageGrid {
    QSizeF paper;
    QSizeF share; ///< What one page shows of the picture, in its pixels.
    double columns = 0;
    double rows = 0;

    [[nodiscard]] double count() const { return columns * rows; }
};

PageGrid pageGridOn(QSizeF paper, const Printable &picture, double mmPerPixel)
{
    const auto along = [&](double side, double cut, double length) {
        const double room = (side - 2 * pageMargin) / mmPerPixel;
        const double share = cut > 0 && cut <= room ? std::floor(room / cut + 1e-9) * cut : room;
        return std::pair(share, std::max(1.0, std::ceil(length / share - 1e-9)));
    };
    const auto [width, columns] = along(paper.width(), picture.cut.width(), picture.size.width());
    const auto [height, rows] = along(paper.height(), picture.cut.height(), picture.size.height());
    return {paper, {width, height}, columns, rows};
}

/// As in a spreadsheet: B3 is the second column and the third row.
QString pageNameAt(QPoint place)
{
    QString letters;
    for (int column = place.x(); column >= 0; column = column / 26 - 1)
        letters.prepend(QChar('A' + column % 26));
    return letters + QString::number(place.y() + 1);
}

class PdfPages {
public:
    PdfPages(const Printable &picture, const PageGrid &pages, double cellMm, QPainter &painter, double dotsPerMm)
        : m_picture(picture),
          m_pages(pages),
          m_cellMm(cellMm),
          m_mmPerPixel(cellMm / picture.cellWidth),
          m_painter(painter),
          m_dotsPerMm(dotsPerMm)
    {
    }

    Status drawMap()
    {
        begin();
        const QSizeF room = m_pages.paper - QSizeF(2 * pageMargin, 2 * pageMargin);
        const double scale = m_picture.size.scaled(room, Qt::KeepAspectRatio).width() / m_picture.size.width();
        TW_TRY(drawPart({QPointF(), m_picture.size}, scale, false));
        MarkPen pen(m_painter, thinLine);
        for (int index = 0; index < m_pages.count(); ++index) {
            const QRectF part = partAt(placeOf(index));
            const QRectF box(QPointF(pageMargin, pageMargin) + part.topLeft() * scale, part.size() * scale);
            for (const auto &[color, width] : {std::pair(Qt::white, 0.9), std::pair(Qt::black, 0.35)}) {
                m_painter.setPen(QPen(color, width));
                m_painter.drawRect(box);
            }
            pen.write(pageNameAt(placeOf(index)), box.center(), std::clamp(box.height() / 3, 1.0, 7.0),
                      std::max(2.0, 0.8 * box.width()));
        }
        const QSizeF whole = m_picture.size * m_mmPerPixel;
        caption(Tr::tr("%1 by %2 pages, %3 x %4 mm in all")
                    .arg(m_pages.columns)
                    .arg(m_pages.rows)
                    .arg(qRound(whole.width()))
                    .arg(qRound(whole.height())),
                pageMargin, m_pages.paper.width() - pageMargin);
        return {};
    }

    Status drawPage(int index)
    {
        begin();
        const QRectF part = partAt(placeOf(index));
        TW_TRY(drawPart(part, m_mmPerPixel, true));
        const QRectF box(QPointF(pageMargin, pageMargin), part.size() * m_mmPerPixel);
        m_painter.setPen(QPen(Qt::black, thinLine, Qt::SolidLine, Qt::FlatCap));
        for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
            const QPointF away = corner - box.center();
            for (const QPointF way : {QPointF(std::copysign(1, away.x()), 0), QPointF(0, std::copysign(1, away.y()))})
                m_painter.drawLine(corner + way * cutMarkGap, corner + way * (cutMarkGap + cutMarkLength));
        }
        // On the wider side of the right-hand cut mark.
        if (box.right() > m_pages.paper.width() / 2)
            caption(pageNameAt(placeOf(index)), box.left(), box.right());
        else
            caption(pageNameAt(placeOf(index)), box.right(), m_pages.paper.width() - pageMargin);
        return {};
    }

private:
    void begin()
    {
        m_painter.resetTransform();
        m_painter.scale(m_dotsPerMm, m_dotsPerMm);
    }

    [[nodiscard]] QPoint placeOf(int index) const
    {
        return {index % static_cast<int>(m_pages.columns), index / static_cast<int>(m_pages.columns)};
    }

    [[nodiscard]] QRectF partAt(QPoint place) const
    {
        const QSizeF share = m_pages.share;
        return QRectF({place.x() * share.width(), place.y() * share.height()}, share) &
               QRectF(QPointF(), m_picture.size);
    }

    /// Viewers and printers smooth what they enlarge, so pixel art is enlarged here, by a whole number.
    [[nodiscard]] double zoomFor(double mmPerPixel) const
    {
        const double zoom = pictureDotsPerMm * mmPerPixel;
        return m_picture.isPixelArt && zoom > 0.75 ? std::max(1.0, std::floor(zoom)) : zoom;
    }

    Status drawPart(const QRectF &part, double mmPerPixel, bool withMarks)
    {
        const double zoom = zoomFor(mmPerPixel);
        const QRect area = QRectF(part.topLeft() * zoom, part.size() * zoom).toAlignedRect();
        const Result<QImage> drawn = m_picture.render(area, zoom);
        TW_TRY(drawn);
        QImage onPaper(area.size(), QImage::Format_RGB32);
        onPaper.fill(Qt::white);
        QPainter(&onPaper).drawImage(0, 0, *drawn);
        m_painter.save();
        m_painter.translate(pageMargin, pageMargin);
        m_painter.scale(mmPerPixel, mmPerPixel);
        m_painter.translate(-part.topLeft());
        m_painter.setClipRect(part);
        m_painter.drawImage(QRectF(QPointF(area.topLeft()) / zoom, QSizeF(area.size()) / zoom), onPaper);
        if (withMarks && m_picture.mark)
            m_picture.mark(m_painter, part, thinLine / mmPerPixel);
        m_painter.restore();
        return {};
    }

    void caption(const QString &page, double left, double right)
    {
        const QString text = Tr::tr("%1: %2. Print at 100%, where a cell is %3 mm wide.")
                                 .arg(documentStem(m_picture.file), page, QString::number(m_cellMm));
        MarkPen(m_painter, thinLine)
            .write(text, {(left + right) / 2, pageMargin - 1.5 * captionHeight}, captionHeight,
                   right - left - pageMargin);
    }

    const Printable &m_picture;
    const PageGrid &m_pages;
    double m_cellMm;
    double m_mmPerPixel;
    QPainter &m_painter;
    double m_dotsPerMm;
};

Result<QImage> firstPageOf(const Printable &picture, const PageGrid &pages, double cellMm)
{
    constexpr double dotsPerMm = 4;
    QImage page((pages.paper * dotsPerMm).toSize(), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    PdfPages drawing(picture, pages, cellMm, painter, dotsPerMm);
    TW_TRY(pages.count() > 1 ? drawing.drawMap() : drawing.drawPage(0));
    painter.end();
    return page;
}

/// So that a build does not find the file changed each time. Blanks keep the offsets that a PDF is full of.
void blankCreationDate(QByteArray &pdf)
{
    if (const qsizetype from = pdf.indexOf("/CreationDate ("); from >= 0) {
        const qsizetype length = pdf.indexOf(')', from) + 1 - from;
        pdf.replace(from, length, QByteArray(length, ' '));
    }
}

} // namespace

Result<ExportFiles> printableAsPdf(const Printable &picture, ExportJob &job)
{
    const ExportOptions &options = job.request.options;
    const double cellMm = options.cellMm.value_or(inchMm);
    const QPageSize paper(options.paper == PaperSize::Letter ? QPageSize::Letter : QPageSize::A4);
    const PageGrid upright = pageGridOn(paper.size(QPageSize::Millimeter), picture, cellMm / picture.cellWidth);
    const PageGrid lying = pageGridOn(upright.paper.transposed(), picture, cellMm / picture.cellWidth);
    const bool lies = lying.count() < upright.count();
    const PageGrid &pages = lies ? lying : upright;
    if (pages.count() > mostPdfPages)
        return fail(picture.file,
                    Tr::tr("at %1 mm a cell this takes %2 pages, past the limit of %3")
                        .arg(cellMm)
                        .arg(pages.count(), 0, 'f', 0)
                        .arg(mostPdfPages),
                    Tr::tr("print the cells smaller (--cell-mm)"));
    const auto count = static_cast<int>(pages.count());
    if (job.request.showPages) {
        const Result<QImage> first = firstPageOf(picture, pages, cellMm);
        TW_TRY(first);
        job.request.showPages(*first, count > 1 ? count + 1 : 1);
        return ExportFiles{bytesContent({}), {}};
    }

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Tilewright");
    pdf.setTitle(documentStem(picture.file));
    pdf.setResolution(pdfResolution);
    pdf.setPageLayout({paper, lies ? QPageLayout::Landscape : QPageLayout::Portrait, QMarginsF()});
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    PdfPages drawing(picture, pages, cellMm, painter, pdfResolution / inchMm);
    job.progress.addSteps(count);
    if (count > 1)
        TW_TRY(drawing.drawMap());
    for (int index = 0; index < count; ++index) {
        TW_TRY(job.progress.check());
        if (count > 1)
            pdf.newPage();
        TW_TRY(drawing.drawPage(index));
        job.progress.advance();
    }
    painter.end();
    QByteArray bytes = buffer.data();
    blankCreationDate(bytes);
    return ExportFiles{bytesContent(bytes), {}};
}

} // namespace tw
