#include "qml/painted/scene_painter.h"

#include "qml/painted/icon_provider.h"

#include <QPixmapCache>
#include <cmath>

namespace befall {
namespace {

constexpr double readableZoom = 0.3;

/// The part of the line inside the rectangle. The rasterizer is slow on lines that reach far outside.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect) {
    double first = 0;
    double last = 1;
    for (const auto& [toward, room] : {std::pair{-line.dx(), line.x1() - rect.left()},
                                       {line.dx(), rect.right() - line.x1()},
                                       {-line.dy(), line.y1() - rect.top()},
                                       {line.dy(), rect.bottom() - line.y1()}}) {
        if (toward == 0 && room < 0) return std::nullopt;
        if (toward < 0) first = std::max(first, room / toward);
        if (toward > 0) last = std::min(last, room / toward);
    }
    return first <= last ? std::optional(QLineF(line.pointAt(first), line.pointAt(last))) : std::nullopt;
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter, Diagram& diagram, const QVariantMap& colours, const QFont& font)
    : painter_(painter), diagram_(diagram), scene_(diagram.scene()), camera_(*diagram.camera()), font_(font),
      viewport_({}, camera_.viewport()), zoom_(camera_.zoom()) {
    for (auto one = colours.begin(); one != colours.end(); ++one) colours_[one.key()] = one->value<QColor>();
}

QFont ScenePainter::fontOf(double pixels, QFont::Weight weight) const {
    QFont font = font_;
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(pixels))));
    font.setWeight(weight);
    return font;
}

void ScenePainter::paintDots() {
    constexpr int spacing = 22;
    const QPoint shift = camera_.origin().toPoint();
    const QColor dots = colour("dots");
    for (int y = shift.y() % spacing; y < viewport_.height(); y += spacing)
        for (int x = shift.x() % spacing; x < viewport_.width(); x += spacing) painter_.fillRect(x, y, 2, 2, dots);
}

void ScenePainter::paintFrames() {
    constexpr double narrowestNamed = 56;
    painter_.setFont(fontOf(std::clamp(15 * zoom_, 11.0, 20.0), QFont::DemiBold));
    for (const GroupFrame& frame : scene_.frames) {
        const QRectF rect = camera_.toViewport(frame.rect);
        if (!rect.intersects(viewport_)) continue;
        const QRect shown = rect.intersected(viewport_.adjusted(-2, -2, 2, 2)).toRect();
        painter_.fillRect(shown, colour("frame"));
        painter_.setPen(colour("dots"));
        painter_.drawRect(shown);
        if (rect.width() < narrowestNamed) continue;
        const double inset = std::max(4.0, 24 * zoom_);
        painter_.setPen(colour("plain"));
        painter_.drawText(
            rect.topLeft() + QPointF(inset, std::max(12.0, 30 * zoom_)),
            painter_.fontMetrics().elidedText(frame.title, Qt::ElideRight, static_cast<int>(rect.width() - inset)));
    }
}

bool ScenePainter::touchesSelection(const Wire& wire) const {
    const QRectF current = diagram_.current();
    return (diagram_.isSelected(wire.from) && scene_.boxes[wire.from].rect == current) ||
           (diagram_.isSelected(wire.to) && scene_.boxes[wire.to].rect == current);
}

QLineF ScenePainter::lineOf(const Wire& wire) const {
    return {camera_.toViewport(scene_.boxes[wire.from].port()), camera_.toViewport(scene_.boxes[wire.to].inlet())};
}

void ScenePainter::paintStraight(const std::vector<const Wire*>& wires, int alpha) {
    QHash<QString, QList<QLineF>> byTone;
    for (const Wire* wire : wires)
        if (const auto line = clipped(lineOf(*wire), viewport_)) byTone[wire->tone].append(*line);
    for (auto lines = byTone.begin(); lines != byTone.end(); ++lines) {
        QColor ink = colour(lines.key());
        ink.setAlpha(alpha);
        painter_.setPen(QPen(ink, 0));
        painter_.drawLines(*lines);
    }
}

void ScenePainter::paintCurve(const Wire& wire, bool isInCrowd) {
    const Box& from = scene_.boxes[wire.from];
    const Box& to = scene_.boxes[wire.to];
    const bool isLit = from.isLit && to.isLit && !wire.isQuiet;
    const bool isFaint = wire.isQuiet && !touchesSelection(wire);
    QColor ink = colour(isLit && wire.tone == "plain" ? "accent" : wire.tone);
    if (isFaint) ink.setAlpha(wire.isFar ? 90 : 170);
    // A pen one pixel wide takes a path many times faster than any other.
    const QPen pen(ink, isFaint || (isInCrowd && !isLit) ? 0 : (isLit ? 3 : 1.5) * std::max(zoom_, 0.8), wire.style);
    const QTransform view(zoom_, 0, 0, zoom_, camera_.origin().x(), camera_.origin().y());
    const QPainterPath curve = view.map(scene_.curveOf(wire));
    painter_.strokePath(curve, pen);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(ink);
    const QPointF end = curve.currentPosition();
    const double size = 4 * zoom_;
    if (wire.isQuiet || wire.isJump()) {
        const double back = std::copysign(2 * size, curve.elementAt(2).x - end.x());
        painter_.drawPolygon(QPolygonF({end, end + QPointF(back, -size), end + QPointF(back, size)}));
    } else {
        painter_.drawEllipse(QPointF(curve.elementAt(0)), size, size);
        painter_.drawEllipse(end, size * 1.2, size * 1.2);
    }
}

bool ScenePainter::moveClear(QRectF& pill, const Wire& wire) {
    if (taken_.empty())
        for (const Box& box : scene_.boxes)
            if (box.rect.intersects(camera_.visible()))
                taken_.emplace_back(camera_.toViewport(box.rect.topLeft()), camera_.toViewport(box.rect.bottomRight()));
    const QPainterPath curve = scene_.curveOf(wire);
    for (const double lift : {0.0, -1.5, 1.5}) {
        for (const double along : {0.53, 0.4, 0.66, 0.27, 0.8}) {
            pill.moveCenter(camera_.toViewport(curve.pointAtPercent(along)) + QPointF(0, lift * pill.height()));
            if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(pill); })) continue;
            taken_.push_back(pill);
            return true;
        }
    }
    return false;
}

void ScenePainter::paintLabel(const Wire& wire) {
    QRectF pill(0, 0, painter_.fontMetrics().horizontalAdvance(wire.text) + (14 * zoom_),
                painter_.fontMetrics().height() + (5 * zoom_));
    pill.moveCenter(camera_.toViewport(scene_.labelPoint(wire)));
    if (!pill.intersects(viewport_) || (wire.isQuiet && !moveClear(pill, wire))) return;
    painter_.setPen(colour(wire.tone));
    painter_.setBrush(colour("surface"));
    painter_.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter_.setPen(colour("text"));
    painter_.drawText(pill, Qt::AlignCenter, wire.text);
}

void ScenePainter::paintWires() {
    constexpr std::size_t mostCurves = 220;
    constexpr std::size_t mostThickCurves = 48;
    constexpr double nearZoom = 0.2;
    const QRectF around = camera_.visible().adjusted(-200, -100, 200, 100);
    const double longestCurve = 3 * (viewport_.width() + viewport_.height());
    std::vector<const Wire*> curves;
    std::vector<const Wire*> lines;
    std::vector<const Wire*> selected;
    for (const Wire& wire : scene_.wires) {
        const QRectF& from = scene_.boxes[wire.from].rect;
        const QRectF& to = scene_.boxes[wire.to].rect;
        const bool isSelected = touchesSelection(wire);
        // One that only passes through, on its way between other groups, would tell nothing.
        if (wire.isFar && !isSelected ? zoom_ < nearZoom || !(around.intersects(from) || around.intersects(to))
                                      : !around.intersects(from | to))
            continue;
        if (zoom_ >= nearZoom && lineOf(wire).length() < longestCurve)
            curves.push_back(&wire);
        else
            (isSelected ? selected : lines).push_back(&wire);
    }
    if (curves.size() > mostCurves) {
        const auto others =
            std::ranges::stable_partition(curves, [&](const Wire* wire) { return touchesSelection(*wire); });
        lines.insert(lines.end(), others.begin(), others.end());
        curves.erase(others.begin(), others.end());
    }
    paintStraight(lines, 110);
    painter_.setRenderHint(QPainter::Antialiasing);
    paintStraight(selected, 255);
    for (const Wire* wire : curves) paintCurve(*wire, curves.size() > mostThickCurves);
    painter_.setFont(fontOf(std::max(7.0, 11 * zoom_)));
    for (const Wire* wire : curves)
        if (zoom_ >= readableZoom && !wire->text.isEmpty() && (!wire->isQuiet || touchesSelection(*wire)))
            paintLabel(*wire);
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void ScenePainter::paintIcon(const QString& name, const QString& tone, const QRectF& rect) {
    const QSize size = (rect.size() * painter_.device()->devicePixelRatio()).toSize();
    const QString id = colour(tone).name().mid(1) + '/' + name;
    const QString key = id + QString::number(size.width());
    QPixmap icon;
    if (!QPixmapCache::find(key, &icon)) {
        icon = QPixmap::fromImage(IconProvider().requestImage(id, nullptr, size));
        QPixmapCache::insert(key, icon);
    }
    painter_.drawPixmap(QRect(rect.topLeft().toPoint(), rect.size().toSize()), icon);
}

void ScenePainter::paintCard(const Box& box, bool isSelected) {
    const QRectF rect = QRectF(camera_.toViewport(box.rect).toRect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter_.setPen(QPen(colour(isSelected || box.isLit ? "accent" : "edge"), isSelected ? 2 : 0));
    painter_.setBrush(colour(box.isLit ? "lit" : "card"));
    painter_.drawRoundedRect(rect, 8 * zoom_, 8 * zoom_);
    QRectF line(rect.topLeft() + QPointF(10, 9) * zoom_, QSizeF(rect.width() - (20 * zoom_), 16 * zoom_));
    const QSizeF square(line.height(), line.height());
    paintIcon(box.isLit ? "play" : box.icon, box.tone, {line.topLeft(), square});
    line.setLeft(line.left() + (24 * zoom_));
    if (!box.severity.isEmpty()) {
        line.setRight(line.right() - square.width());
        paintIcon(box.severity == "error" ? "circle-x" : "triangle-alert", box.severity, {line.topRight(), square});
    }
    const QFontMetrics metrics = painter_.fontMetrics();
    painter_.setPen(colour("text"));
    painter_.drawText(QPointF(line.left(), line.center().y() + (metrics.capHeight() / 2.0)),
                      metrics.elidedText(box.title, Qt::ElideRight, static_cast<int>(line.width())));
}

void ScenePainter::paintBoxes() {
    const QRectF visible = camera_.visible();
    const QColor edge = colour("edge");
    const QColor accent = colour("accent");
    const QColor wrong = colour("error");
    painter_.setFont(fontOf(std::max(8.0, 13 * zoom_), QFont::Medium));
    painter_.setRenderHint(QPainter::Antialiasing, zoom_ >= readableZoom);
    for (std::size_t i = 0; i < scene_.boxes.size(); ++i) {
        const Box& box = scene_.boxes[i];
        if (box.hasItem || !box.rect.intersects(visible)) continue;
        if (zoom_ >= readableZoom) {
            paintCard(box, diagram_.isSelected(i));
            continue;
        }
        const QRectF rect = camera_.toViewport(box.rect);
        const int least = diagram_.isSelected(i) ? 5 : 1;
        const QColor& unselected = box.severity == "error" ? wrong : edge;
        painter_.fillRect(QRect(rect.topLeft().toPoint(), rect.size().toSize().expandedTo({least, least})),
                          diagram_.isSelected(i) ? accent : unselected);
    }
}

void ScenePainter::paintWireInHand(const QLineF& wire) {
    const QTransform view(zoom_, 0, 0, zoom_, camera_.origin().x(), camera_.origin().y());
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.strokePath(view.map(curveBetween(wire.p1(), wire.p2())), QPen(colour("accent"), 2));
}

} // namespace befall
