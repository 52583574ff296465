#include "ui/level/sheet/sheet_dialog.h"

#include "core/art/autotile.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/level/sheet/sheet_picker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace tw {
namespace {

class SheetDialog : public QDialog {
public:
    SheetDialog(QWidget *parent, QImage picture, const SheetUse &guess, QString entry)
        : QDialog(parent), m_picture(std::move(picture)), m_area(guess.grid.area), m_entry(std::move(entry))
    {
        m_preview->setObjectName("sheetPreview");
        m_preview->setMinimumSize(480, 300);
        m_preview->setFocusPolicy(Qt::NoFocus);
        m_use->setObjectName("use");
        // The items between the first and the last are in the order of Autotile.
        m_use->addItems({Tr::tr("Pieces to pick and paint"), Tr::tr("Autotile: edges (4x4)"),
                         Tr::tr("Autotile: blob (47 shapes)"), Tr::tr("Autotile: quarters (2x3)"),
                         Tr::tr("Autotile: corners (4x4)"), Tr::tr("Autotile: hex (8x8)"), Tr::tr("One picture")});
        m_use->setCurrentIndex(static_cast<int>(guess.autotile));
        m_flips->setObjectName("flips");
        m_flips->setChecked(guess.flips);
        m_outcome->setObjectName("outcome");
        m_outcome->setAlignment(Qt::AlignTop);
        m_outcome->setFixedWidth(260);

        m_form->addRow(Tr::tr("&Use as"), m_use);
        m_width = addField(Tr::tr("Piece &width"), "width", 1, m_area.width(), guess.grid.piece.width());
        m_height = addField(Tr::tr("Piece &height"), "height", 1, m_area.height(), guess.grid.piece.height());
        m_margin = addField(Tr::tr("&Margin"), "margin", 0, m_area.width(), guess.grid.margin);
        m_spacing = addField(Tr::tr("&Spacing"), "spacing", 0, m_area.width(), guess.grid.spacing);
        m_form->addRow(m_flips);
        m_form->addRow(m_outcome);
        connect(m_use, &QComboBox::currentIndexChanged, this, [this] {
            fitLayout();
            mirror();
        });
        connect(m_preview, &SheetPicker::picked, this, [this] { m_preview->setBlock({}); });
    }

    std::optional<SheetUse> run(const QString &title)
    {
        auto *content = new QHBoxLayout;
        content->addWidget(m_preview, 1);
        content->addLayout(m_form);
        mirror();
        return runDialog(*this, title, content, Tr::tr("Use Sheet")) ? std::optional(chosen()) : std::nullopt;
    }

private:
    QSpinBox *addField(const QString &label, const char *name, int minimum, int maximum, int value)
    {
        auto *field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(minimum, maximum);
        field->setValue(value);
        m_form->addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [this] { mirror(); });
        return field;
    }

    [[nodiscard]] SheetUse chosen() const
    {
        const int index = m_use->currentIndex();
        if (index == m_use->count() - 1)
            return {{m_area, m_area.size()}, SheetUse::Kind::OnePicture, Autotile::None, false};
        return {{m_area, {m_width->value(), m_height->value()}, m_margin->value(), m_spacing->value()},
                index == 0 ? SheetUse::Kind::Pieces : SheetUse::Kind::Autotiles,
                static_cast<Autotile>(index),
                index == 0 && m_flips->isChecked()};
    }

    /// Takes the size of piece that the chosen layout calls for, if that is square.
    void fitLayout()
    {
        const SheetUse use = chosen();
        if (use.kind != SheetUse::Kind::Autotiles)
            return;
        const SheetGrid standard =
            SheetGrid::ofLayout(m_area, sheetLayout(use.autotile), use.grid.margin, use.grid.spacing);
        if (standard.divides() && standard.piece.width() == standard.piece.height()) {
            m_width->setValue(standard.piece.width());
            m_height->setValue(standard.piece.height());
        }
    }

    [[nodiscard]] QString outcomeOf(const SheetUse &use) const
    {
        const QSize layout = use.grid.layout();
        if (use.grid.count() == 0)
            return Tr::tr("No piece fits the sheet.");
        QStringList sentences;
        if (use.kind != SheetUse::Kind::OnePicture)
            sentences << Tr::tr("%1×%2 pieces.").arg(layout.width()).arg(layout.height());
        if (!use.grid.divides())
            sentences << Tr::tr("Some of the sheet is left over: check the size, the margin and the spacing.");
        sentences << (use.kind == SheetUse::Kind::Pieces || m_entry.isEmpty()
                          ? Tr::tr("It becomes a new legend entry.")
                          : Tr::tr("It becomes the art of %1.").arg(m_entry));
        if (use.kind == SheetUse::Kind::Autotiles && layout != sheetLayout(use.autotile))
            sentences << Tr::tr("This is not the standard layout, so you arrange its pieces next.");
        return sentences.join(' ');
    }

    void mirror()
    {
        const SheetUse use = chosen();
        m_preview->setSheet(m_picture, use.grid);
        for (QSpinBox *field : {m_width, m_height, m_margin, m_spacing})
            field->setEnabled(use.kind != SheetUse::Kind::OnePicture);
        m_flips->setEnabled(use.kind == SheetUse::Kind::Pieces);
        m_outcome->setText(outcomeOf(use));
        if (const auto *box = findChild<QDialogButtonBox *>()) {
            for (QAbstractButton *button : box->buttons())
                button->setEnabled(use.grid.count() > 0 || box->buttonRole(button) != QDialogButtonBox::AcceptRole);
        }
    }

    QImage m_picture;
    QRect m_area;
    QString m_entry;
    SheetPicker *m_preview = new SheetPicker;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_use = new QComboBox;
    QCheckBox *m_flips = new QCheckBox(Tr::tr("Pieces can be &turned"));
    QLabel *m_outcome = hintLabel({});
    QSpinBox *m_width = nullptr;
    QSpinBox *m_height = nullptr;
    QSpinBox *m_margin = nullptr;
    QSpinBox *m_spacing = nullptr;
};

} // namespace

std::optional<SheetUse> askSheetUse(QWidget *parent, const QImage &picture, const QString &fileName,
                                    const SheetUse &guess, const QString &entry)
{
    return SheetDialog(parent, picture, guess, entry).run(Tr::tr("Cut %1").arg(fileName));
}

} // namespace tw
