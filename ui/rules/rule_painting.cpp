#include "ui/rules/rule_painting.h"

#include "ui/common/theme.h"
#include "ui/rules/rules_session.h"

#include <QPainter>

#include <algorithm>

namespace tw {

void paintRuleWord(QPainter &painter, const QRect &box, const RuleWord *word, const QPalette &palette)
{
    painter.fillRect(box, mutedColor(palette));
    const int count = word ? static_cast<int>(word->colors.size()) : 0;
    for (int stripe = 0; stripe < count; ++stripe) {
        const int left = box.left() + box.width() * stripe / count;
        painter.fillRect(QRect(QPoint(left, box.top()), box.bottomRight()), QColor::fromRgb(word->colors[stripe]));
    }
    painter.setPen(mutedColor(palette));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    if (word && count == 0 && box.height() >= 14) {
        painter.setPen(palette.color(QPalette::Base));
        painter.drawText(box, Qt::AlignCenter,
                         word->word == RuleToken::anything ? QStringLiteral("∗") : word->word.left(2));
    }
}

QRect boxOfRulePlace(const QRect &box, const RulePattern &pattern, int place)
{
    const int step = (box.width() + 1) / pattern.side;
    const int start = (box.width() + 1 - step * pattern.side) / 2;
    const int gap = step > 16 ? 2 : 1;
    return {box.topLeft() + QPoint(start, start) + QPoint(place % pattern.side, place / pattern.side) * step,
            QSize(step - gap, step - gap)};
}

void paintRulePattern(QPainter &painter, const QRect &box, const RulePattern &pattern, const RulesSession &session,
                      const QPalette &palette)
{
    painter.save();
    QColor ignored = mutedColor(palette);
    ignored.setAlpha(45);
    for (int place = 0; place < std::ssize(pattern.tokens); ++place) {
        const RuleToken &token = pattern.tokens[place];
        const QRect cell = boxOfRulePlace(box, pattern, place);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(cell, ignored);
        if (token.isIgnored())
            continue;
        painter.setOpacity(token.negated ? 0.3 : 1);
        paintRuleWord(painter, cell, session.find(token.word), palette);
        painter.setOpacity(1);
        if (!token.negated)
            continue;
        const double inset = cell.width() / 5.0;
        const QRectF cross = QRectF(cell).adjusted(inset, inset, -inset, -inset);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(errorColor(palette), std::max(1.3, cell.width() / 10.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
    }
    painter.restore();
}

void paintRuleStamp(QPainter &painter, const QRect &box, const RuleStamp &stamp, const RulesSession &session)
{
    const RuleArt *art = session.art();
    if (art == nullptr || stamp.empty())
        return;
    const auto areaOf = [art](int piece) {
        const QSizeF size = art->pieces.front().size();
        const QPoint place(piece % art->sheet.columns, piece / art->sheet.columns);
        return QRectF(QPointF(place.x() * size.width(), place.y() * size.height()), size);
    };
    QRectF bounds;
    for (const int piece : stamp)
        bounds |= areaOf(piece);
    const double scale = std::min(box.width() / bounds.width(), box.height() / bounds.height());
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.translate(QRectF(box).center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    for (const int piece : stamp)
        painter.drawImage(areaOf(piece), session.pictureOf(piece));
    painter.restore();
}

} // namespace tw
