"""Figures as Markdown."""

verdicts = []


def table(title, heads, rows):
    print(f"\n### {title}\n")
    for cells in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(figure, cells)), "|", flush=True)


def figure(value):
    if isinstance(value, int | float):
        return f"{value:,.0f}" if value >= 100 or isinstance(value, int) else f"{value:.3g}"
    return value


def verdict(met):
    verdicts.append(met)
    return "met" if met else "**missed**"
