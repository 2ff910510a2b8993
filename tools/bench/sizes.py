"""How much a player downloads, beside the budgets that the build enforces."""

from tools.build import budgets, editions, node
from tools.build.ingredients import gather


def main() -> None:
    node.install_packages()
    ingredients = gather(public_url=None)
    for size in budgets.measure(editions.site(ingredients, editions.single_file(ingredients))):
        print(budgets.describe(size))


if __name__ == "__main__":
    main()
