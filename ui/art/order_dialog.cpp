#include "ui/art/order_dialog.h"

#include "core/art/autotile.h"
#include "ui/art/piece_board.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

constexpr int shapeBoxSide = 48;
constexpr int sheetBoxSide = 32;
/// A sheet that is cut too finely, as while a size is typed, is not shown.
constexpr int mostShownPieces = 4096;

std::vector<int> standardOrder(Autotile autotile)
{
    const QSize layout = sheetLayout(autotile);
    std::vector<int> order(static_cast<size_t>(layout.width()) * layout.height());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Where each bit of neighboursOfFrame() lies, from -1 to 1 each way.
QList<QPointF> neighbourPlaces(Autotile autotile, const GridStyle &style)
{
    if (autotile == Autotile::Corners)
        return {{-0.6, -0.6}, {0.6, -0.6}, {-0.6, 0.6}, {0.6, 0.6}};
    if (autotile == Autotile::Hex && style.pushedLines() == PushedLines::Rows)
        return {{0.5, -1}, {1, 0}, {0.5, 1}, {-0.5, 1}, {-1, 0}, {-0.5, -1}};
    if (autotile == Autotile::Hex)
        return {{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}};
    return {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setAlignment(Qt::AlignCenter);
    return area;
}

} // namespace

OrderDialog::OrderDialog(QWidget *parent, QImage picture, const EntryArt &art, const GridStyle &grid)
    : QDialog(parent),
      m_picture(std::move(picture)),
      m_autotile(art.autotile),
      m_style(grid),
      m_order(art.order),
      m_shapes(new PieceBoard(
          shapeBoxSide, [this](QPainter &painter, int shape, const QRect &box) { paintShape(painter, shape, box); })),
      m_sheet(new PieceBoard(
          sheetBoxSide, [this](QPainter &painter, int piece, const QRect &box) { paintPiece(painter, piece, box); }))
{
    setWindowTitle(tr("Arrange Pieces"));
    const SheetCut cut = art.sheet.value_or(SheetCut());
    m_cut = SheetGrid::ofLayout(art.frame.value_or(m_picture.rect()), sheetLayout(m_autotile), cut.margin, cut.spacing);
    m_cut.piece = cut.size.isValid() ? cut.size : m_cut.piece.expandedTo({1, 1});
    const std::vector<int> standard = standardOrder(m_autotile);
    if (m_autotile == Autotile::Blob && m_order.size() + 1 == standard.size()) {
        const auto unused =
            std::ranges::find_if(standard, [](int shape) { return !neighboursOfFrame(Autotile::Blob, shape); });
        m_order.insert(m_order.begin() + *unused, 0);
    }
    if (m_order.size() != standard.size())
        m_order = standard;

    m_shapes->setObjectName("shapes");
    m_shapes->setAccessibleName(tr("Shapes"));
    m_shapes->setPieces(sheetLayout(m_autotile));
    m_sheet->setObjectName("sheet");
    m_sheet->setAccessibleName(tr("Your sheet"));
    const auto shapeAt = [this](QPoint onScreen) { return m_shapes->pieceAt(m_shapes->mapFromGlobal(onScreen)); };
    connect(m_sheet, &PieceBoard::picked, this, [this](int piece) { assign(m_shapes->current(), piece); });
    connect(m_sheet, &PieceBoard::dropped, this, [this, shapeAt](int piece, QPoint at) { assign(shapeAt(at), piece); });
    connect(m_shapes, &PieceBoard::picked, this, [this](int shape) { m_sheet->setCurrent(m_order[shape]); });
    connect(m_shapes, &PieceBoard::dropped, this, [this, shapeAt](int shape, QPoint at) {
        if (const int other = shapeAt(at); other >= 0)
            assign(other, std::exchange(m_order[shape], m_order[other]));
    });

    auto *help = new QLabel(tr("Drag each piece of your sheet onto its shape, or click the pieces one after another. "
                               "The dots show which neighbours join."));
    help->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *shapeSide = new QVBoxLayout;
    shapeSide->addWidget(makeLayoutButtons());
    shapeSide->addWidget(m_shapes, 1, Qt::AlignCenter);
    auto *sheetSide = new QVBoxLayout;
    sheetSide->addWidget(makeCutFields());
    sheetSide->addWidget(scrolling(m_sheet), 1);
    auto *sides = new QHBoxLayout;
    sides->addLayout(shapeSide);
    sides->addSpacing(12);
    sides->addLayout(sheetSide, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(help);
    column->addLayout(sides, 1);
    column->addWidget(buttons);
    showCut();
    resize(sizeHint().expandedTo({0, 440}));
}

QWidget *OrderDialog::makeLayoutButtons()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(new QLabel(tr("Layout:")));
    const auto add = [&](const QString &name, QSize layout, const std::vector<int> &order) {
        auto *button = new QPushButton(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, layout, order] { useLayout(layout, order); });
        row->addWidget(button);
    };
    add(tr("Standard"), sheetLayout(m_autotile), standardOrder(m_autotile));
    if (m_autotile == Autotile::Blob) {
        add(tr("GameMaker's 47"), {8, 6}, blobOrder(BlobLayout::GameMaker));
        add(tr("7x7 Blob"), {7, 7}, blobOrder(BlobLayout::SevenBySeven));
    }
    row->addStretch();
    return bar;
}

QWidget *OrderDialog::makeCutFields()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    const QStringList labels{tr("&Width"), tr("&Height"), tr("&Margin"), tr("&Spacing")};
    for (int index = 0; index < labels.size(); ++index) {
        QSpinBox *field = m_fields[index] = new QSpinBox;
        field->setRange(index < 2 ? 1 : 0, std::max(m_picture.width(), m_picture.height()));
        connect(field, &QSpinBox::valueChanged, this, [this] {
            m_cut = {
                m_cut.area, {m_fields[0]->value(), m_fields[1]->value()}, m_fields[2]->value(), m_fields[3]->value()};
            showCut();
        });
        auto *label = new QLabel(labels[index]);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
    }
    row->addStretch();
    return bar;
}

void OrderDialog::useLayout(QSize layout, std::vector<int> order)
{
    const SheetGrid fitted = SheetGrid::ofLayout(m_cut.area, layout, m_cut.margin, m_cut.spacing);
    if (fitted.divides())
        m_cut = fitted;
    m_order = std::move(order);
    showCut();
}

void OrderDialog::showCut()
{
    const std::array values{m_cut.piece.width(), m_cut.piece.height(), m_cut.margin, m_cut.spacing};
    for (size_t index = 0; index < values.size(); ++index) {
        const QSignalBlocker quiet(m_fields[index]);
        if (m_fields[index]->value() != values[index])
            m_fields[index]->setValue(values[index]);
    }
    m_sheet->setPieces(m_cut.count() <= mostShownPieces ? m_cut.layout() : QSize(0, 0));
    m_shapes->update();
}

void OrderDialog::assign(int shape, int piece)
{
    if (shape < 0)
        return;
    m_order[shape] = piece;
    const bool skipsNext =
        m_autotile == Autotile::Blob && shape + 1 < std::ssize(m_order) && !neighboursOfFrame(m_autotile, shape + 1);
    m_shapes->setCurrent(shape + (skipsNext ? 2 : 1));
}

void OrderDialog::paintPiece(QPainter &painter, int piece, const QRect &box) const
{
    const QRect frame = m_cut.frame(piece);
    if (frame.isEmpty())
        return;
    QRect target({}, frame.size().scaled(box.size(), Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < frame.width());
    painter.drawImage(target, m_picture, frame);
}

void OrderDialog::paintShape(QPainter &painter, int shape, const QRect &box) const
{
    // The six pieces of an RPG Maker sheet are no shapes of their own.
    if (m_autotile == Autotile::Quarters) {
        paintPiece(painter, m_order[shape], box);
        return;
    }
    const std::optional<unsigned> joined = neighboursOfFrame(m_autotile, shape);
    if (!joined) {
        painter.fillRect(box, palette().window());
        return;
    }
    paintPiece(painter, m_order[shape], box);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    const QList<QPointF> places = neighbourPlaces(m_autotile, m_style);
    for (int bit = 0; bit < places.size(); ++bit) {
        if ((*joined >> bit & 1) != 0)
            painter.drawEllipse(QRectF(box).center() + places[bit] * (shapeBoxSide / 2.0 - 5), 2.5, 2.5);
    }
}

void OrderDialog::applyTo(EntryArt &art) const
{
    const bool isStandard = m_order == standardOrder(m_autotile);
    art.order = isStandard ? std::vector<int>() : m_order;
    if (isStandard && !art.sheet &&
        m_cut.piece == SheetGrid::ofLayout(m_cut.area, sheetLayout(m_autotile), 0, 0).piece &&
        m_cut.margin + m_cut.spacing == 0)
        return;
    art.sheet = art.sheet.value_or(SheetCut());
    art.sheet->size = m_cut.piece;
    art.sheet->margin = m_cut.margin;
    art.sheet->spacing = m_cut.spacing;
}

} // namespace tw
