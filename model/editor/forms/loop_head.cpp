#include "model/editor/forms/loop_head.h"

#include "model/editor/forms/vocabulary.h"

namespace befall {

QVariantList LoopHead::domains() const { return Vocabulary(document(), address()).domains(); }

void LoopHead::setDomain(const QString& domain) {
    LoopShape other = loop_;
    other.domain = domain.toStdString();
    put(qs(other.source()));
}

void LoopHead::addCondition() {
    LoopShape longer = loop_;
    longer.conditions.emplace_back();
    appendWith([&](Project& project) {
        setValue(project, address(), longer.source());
        return address();
    });
}

void LoopHead::removeCondition(int position) {
    LoopShape shorter = loop_;
    shorter.conditions.erase(shorter.conditions.begin() + position);
    put(qs(shorter.source()));
}

void LoopHead::replaced() {
    loop_ = loopAt(project(), address()).value_or(LoopShape());
    Q_EMIT shapeChanged();
}

} // namespace befall
