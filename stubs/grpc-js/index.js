// refail builds no image, so nothing here is ever called.
