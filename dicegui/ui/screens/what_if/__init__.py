"""What If: any position, with the coach's answer."""
