import kiln


def count(controller: kiln.Controller) -> None:
    controller.owner["wealth"] = sum(coin["value"] for coin in kiln.objects("coins"))
